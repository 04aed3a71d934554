from tests.toy.installing import game, toy

__all__ = ["game", "toy"]
