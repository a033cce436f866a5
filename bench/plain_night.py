"""The simulator's yardstick: a `classic` night for twelve, as a plain loop over `random.randint`."""

from collections import Counter
from random import choice, randint, shuffle

PLAYERS, TABLES, ROUNDS, GOAL = 12, 3, 24, 21


class Table:
    def __init__(self, seats: list[int]) -> None:
        self.seats, self.scores, self.seat, self.mid_turn, self.rolls = seats, [0, 0], randint(0, 3), False, 0

    def roll(self, target: int, buncos: list[int]) -> None:
        a, b, c = randint(1, 6), randint(1, 6), randint(1, 6)
        if a == b == c:
            points = 21 if a == target else 5
            buncos[self.seats[self.seat]] += a == target
        else:
            points = (a == target) + (b == target) + (c == target)
        self.rolls += 1
        self.mid_turn = points > 0
        if points:
            self.scores[self.seat % 2] += points
        else:
            self.seat = (self.seat + 1) % 4

    def take_turn(self, target: int, buncos: list[int]) -> None:
        self.roll(target, buncos)
        while self.mid_turn:
            self.roll(target, buncos)

    def pair(self, *, won: bool) -> list[int]:
        return self.seats[(self.scores[1] > self.scores[0]) == won :: 2]


def play_night() -> tuple[int, list[int]]:
    """The night's rolls, and who takes the prizes for most Buncos, wins and losses."""
    people = list(range(PLAYERS))
    shuffle(people)
    seating = [people[first : first + 4] for first in range(0, PLAYERS, 4)]
    wins, buncos, rolls = [0] * PLAYERS, [0] * PLAYERS, 0
    partnered = Counter[frozenset[int]]()
    for number in range(ROUNDS):
        target = number % 6 + 1
        head, *others = tables = [Table(seats) for seats in seating]
        while True:
            head.roll(target, buncos)
            if max(head.scores) >= GOAL:
                break
            for table in others:
                table.roll(target, buncos)
        for table in others:
            if table.mid_turn:
                table.take_turn(target, buncos)
            while table.scores[0] == table.scores[1]:
                for _ in range(4):
                    table.take_turn(target, buncos)

        arriving: list[list[int]] = [[] for _ in tables]
        for index, table in enumerate(tables):
            winners, losers = table.pair(won=True), table.pair(won=False)
            partnered.update((frozenset(winners), frozenset(losers)))
            arriving[max(index - 1, 0)] += winners
            arriving[min(index + 1, TABLES - 1)] += losers
            rolls += table.rolls
            for player in winners:
                wins[player] += 1
        seating = [
            min([a, b, c, d], [a, b, d, c], key=lambda s: sum(partnered[frozenset(s[i::2])] for i in (0, 1)))
            for a, b, c, d in arriving
        ]
    cards = (buncos, wins, [ROUNDS - won for won in wins])
    return rolls, [choice([player for player in people if card[player] == max(card)]) for card in cards]
