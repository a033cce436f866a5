"""The pace that autoplay, the odds and the simulator share."""

import math
from dataclasses import dataclass
from fractions import Fraction

from bunco.errors import BuncoError
from bunco.rules.options import Rules

ROLL_SECONDS = 3.5
MOVE_SECONDS = 60.0


@dataclass(frozen=True)
class Pace:
    """Every table rolls once a beat, in table order, so a bell binds the later tables in that same beat."""

    roll_seconds: float = ROLL_SECONDS
    move_seconds: float = MOVE_SECONDS

    def __post_init__(self) -> None:
        if not 0.1 <= self.roll_seconds <= 600:
            raise BuncoError(f"A roll takes from 0.1 to 600 seconds, not {self.roll_seconds:g}.")
        if not 0 <= self.move_seconds <= 3600:
            raise BuncoError(
                f"Moving between rounds takes from 0 to 3600 seconds, not {self.move_seconds:g}."
            )

    def timer_beats(self, rules: Rules) -> int:
        """The rolls that a table completes before the timer rings."""
        return math.floor(rules.round_seconds / Fraction(str(self.roll_seconds)))

    def __str__(self) -> str:
        return (
            f"Each table rolls once every {self.roll_seconds:g} seconds, moving takes "
            f"{self.move_seconds:g} seconds, there are no breaks, and grabbed dice go by lot."
        )
