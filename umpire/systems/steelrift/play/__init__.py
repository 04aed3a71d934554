"""The course of a game, from deployment to victory."""
