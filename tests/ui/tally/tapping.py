"""An umpire at a real table with no positions."""

from tests.benchmarks.inputs import SCREEN, Hands


class Umpire(Hands):
    def titles(self, id):
        return [one.title for one in self.tiles.tiles[id].look.buttons]

    @property
    def said(self):
        return self.page.result.headline.text


def at_the_table(window, scenario):
    window.resize(*SCREEN)
    return Umpire(window).open(scenario).tonight().next()
