"""All 216 rolls for each target, scored by the real scoring function and laid out for arrays."""

from itertools import product
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from bunco.rules.options import Rules
from bunco.rules.scoring import DICE, FACES, Kind, Score, passes_token, score_roll

Array = NDArray[Any]
Dice = tuple[int, ...]

ROLLS = 216
TRIPLES = len(FACES)
FIRST_TRIPLE = ROLLS - TRIPLES
KINDS: tuple[Kind, ...] = get_args(Kind)
BUNCO, MINI, WIPEOUT, MISS = (KINDS.index(kind) for kind in ("bunco", "mini", "wipeout", "miss"))


def ranked_rolls(rules: Rules, target: int) -> list[tuple[Dice, Score]]:
    """Every roll with its score: a miss first, then from worst to best, and the triples last."""
    scored = [(dice, score_roll(rules, target, dice)) for dice in product(FACES, repeat=DICE)]
    return sorted(scored, key=lambda roll: (len(set(roll[0])) == 1, roll[1].keeps_dice, roll[1].points))


class Outcomes:
    """A simulated roll is its rank in `ranked_rolls`.

    Short of a triple, a rank means the same for every target and is scored by comparing it with a few
    thresholds, which is many times quicker than a look-up. Triples, 1 roll in 36, are looked up.
    """

    def __init__(self, rules: Rules) -> None:
        by_target = [[score for _, score in ranked_rolls(rules, target)] for target in FACES]
        plain = by_target[0][:FIRST_TRIPLE]
        self.keeps_from = sum(not score.keeps_dice for score in plain)
        self.points_from = [
            sum(score.points < points for score in plain) for points in range(1, plain[-1].points + 1)
        ]
        triples = [score for scores in by_target for score in scores[FIRST_TRIPLE:]]
        self.kind = np.array([KINDS.index(score.kind) for score in triples], np.uint8)
        self.points = np.array([score.points for score in triples], np.uint8)
        self.keeps = np.array([score.keeps_dice for score in triples])
        self.passes_token = np.array([passes_token(rules, kind, triple=kind != "miss") for kind in KINDS])

    @staticmethod
    def triple(targets: Array, ranks: Array) -> Array:
        """Where these triples are in `kind`, `points` and `keeps`."""
        return np.asarray((targets - 1) * TRIPLES + (ranks - FIRST_TRIPLE), np.intp)
