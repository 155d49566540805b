"""How long work tells how far it has come."""

from collections.abc import Callable

Progress = Callable[[int, int, str], object]  # how much is done, out of how much, and what is in hand
