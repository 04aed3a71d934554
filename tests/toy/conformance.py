from tests.toy.system import Duellist

OPTIONS = [{"dusk": True}]


def twisted(state, side, rng):
    others = [one for one in state.all(Duellist) if one.side != side]
    changes = {
        one.id: one.but(luck=one.luck + 1, at=(rng.uniform(0, 48), 0) if one.hidden else one.at) for one in others
    }
    return state.after(changes) if changes else None
