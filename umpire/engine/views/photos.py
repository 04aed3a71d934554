"""Who is shown the photograph of a piece."""

from dataclasses import replace

from umpire.engine.scene import Scene, Token
from umpire.engine.state import UMPIRE, State
from umpire.engine.state.looks import Photo


def with_photos(scene: Scene, state: State, audience: str) -> Scene:
    """Only on the tokens of this audience's scene, and never on one that stands for something that it cannot see."""
    photos = {one.piece: one.image for one in state.all(Photo)}
    if not photos:
        return scene

    def shown(token: Token) -> Token:
        known = not token.ghost and (not token.secret or audience in (UMPIRE, token.side))
        return replace(token, photo=photos[token.id]) if known and token.id in photos else token

    return replace(scene, tokens=tuple(map(shown, scene.tokens)))
