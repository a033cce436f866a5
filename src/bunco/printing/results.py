"""A night's results, read from its record once for every format that shows them."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from bunco.night.record import NightRecord, PrizeRecord, Standing, TableRecord
from bunco.rules.options import Rules
from bunco.rules.pot import money
from bunco.rules.text import clean_text
from bunco.rules.words import counted, listed, prize_title


@dataclass(frozen=True)
class Results:
    """`payouts` is the cash handed to each winner, by id, after rounding to whole notes.

    `door_prizes` lists each gift drawn during the night with its winner's id. `caveat` says why these
    results may yet change.
    """

    record: NightRecord
    title: str
    day: datetime.date
    payouts: Mapping[str, int] = field(default_factory=dict)
    door_prizes: Sequence[tuple[str, str]] = ()
    awarded: bool = True
    caveat: str = ""

    @cached_property
    def rules(self) -> Rules:
        return Rules.model_validate(self.record.rules)

    @cached_property
    def names(self) -> dict[str, str]:
        return {
            each.id: clean_text(each.name) + " (computer)" * each.computer for each in self.record.players
        }

    @property
    def date(self) -> str:
        return f"{self.day:%B} {self.day.day}, {self.day.year}"

    @property
    def outline(self) -> str:
        played = sum(any(table.winner is not None for table in each.tables) for each in self.record.rounds)
        rounds = [counted(played, "round")] if played else []
        return " · ".join([self.date, counted(len(self.record.standings), "player"), *rounds])

    @cached_property
    def outcomes(self) -> dict[str, list[bool | None]]:
        """Whether each player won each round: None if away, or if the table did not finish."""
        rounds = self.record.rounds
        outcomes: dict[str, list[bool | None]] = {
            each.id: [None] * len(rounds) for each in self.record.players
        }
        for index, played in enumerate(rounds):
            for table in played.tables:
                if table.winner is not None:
                    for side, players in enumerate(self.sides(table)):
                        for player in players:
                            outcomes[player][index] = side == table.winner
        return outcomes

    def sides(self, table: TableRecord) -> list[list[str]]:
        count = 2 if self.rules.sides == "pairs" else len(table.seats)
        return [table.seats[side::count] for side in range(count)]

    def race(self, player: str) -> list[int]:
        """The player's wins before the first round and after each."""
        return list(accumulate(map(bool, self.outcomes[player]), initial=0))

    @property
    def has_race(self) -> bool:
        return any(any(outcomes) for outcomes in self.outcomes.values())

    @cached_property
    def winnings(self) -> dict[str, int]:
        """Each cash winner's total, to the cent."""
        totals: dict[str, int] = defaultdict(int)
        for prize in self.record.prizes:
            for winner in prize.winners:
                totals[winner.player] += winner.cents
        return {player: cents for player, cents in totals.items() if cents}

    def payout(self, player: str) -> int:
        return self.payouts.get(player, 0)

    @property
    def remainder_cents(self) -> int:
        return sum(self.winnings.values()) - sum(self.payouts.values())

    def money(self, cents: int) -> str:
        return money(self.rules, cents)

    def counts(self, standing: Standing) -> dict[str, int | None]:
        """A card's totals by heading, without what these rules do not have."""
        return {
            "Wins": standing.wins,
            "Losses": standing.losses,
            "Buncos": standing.buncos,
            **({"Minis": standing.minis} if self.rules.mini_points else {}),
            **({"Wipeouts": standing.wipeouts} if self.rules.wipeout else {}),
            "Points": standing.points,
        }

    def prize_lines(self) -> list[tuple[str, str, str]]:
        """Each prize's title, who won it, and what they got."""
        return [
            *((prize_title(each.for_), self._winners(each), self._reward(each)) for each in self._prizes),
            *((prize_title("door"), self.names[player], gift) for gift, player in self.door_prizes),
        ]

    def pot_lines(self) -> list[tuple[str, int]]:
        """The pot, and whatever of it nobody takes home."""
        lines = [("Pot", self.record.pot_cents)]
        if self.awarded:
            lines += [
                ("Unclaimed", self.record.unclaimed_cents),
                ("Left after rounding", self.remainder_cents),
            ]
        return [(label, cents) for label, cents in lines if cents]

    @property
    def _prizes(self) -> list[PrizeRecord]:
        return self.record.prizes if self.awarded else []

    def _winners(self, prize: PrizeRecord) -> str:
        nobody = "Kept" if prize.for_ == "kitty" else "Nobody"
        return listed([self.names[winner.player] for winner in prize.winners]) or nobody

    def _reward(self, prize: PrizeRecord) -> str:
        if not prize.cents:
            return (prize.gift or "") if prize.winners else ""
        return self.money(prize.cents) + (", shared" if len(prize.winners) > 1 else "")
