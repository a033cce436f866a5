"""The server's dice."""

import os
from random import SystemRandom

# Bytes from here up would favour the low faces.
_FAIR_BELOW = 252


class Dice(SystemRandom):
    """The operating system's randomness, fetched for many dice at once and not by a system call for each."""

    def __init__(self) -> None:
        super().__init__()
        self._faces: list[int] = []

    def randint(self, a: int, b: int) -> int:
        if a != 1 or b != 6:
            return super().randint(a, b)
        # Nights roll in several threads, so a look before the pop would not do.
        while True:
            try:
                return self._faces.pop()
            except IndexError:
                self._faces = [byte % 6 + 1 for byte in os.urandom(1024) if byte < _FAIR_BELOW]
