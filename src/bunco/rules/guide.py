"""Every option in a host's words, grouped: all that a house-rules editor needs to draw itself."""

from functools import cache
from typing import Any, Literal, get_args

from pydantic import BaseModel

from bunco.rules.options import PrizeFor, Rules
from bunco.rules.words import prize_title

OptionKind = Literal["number", "money", "switch", "choice", "choices", "text", "targets", "names", "prizes"]


class Choice(BaseModel):
    value: str
    label: str


class OptionGuide(BaseModel):
    """`choice` takes one of `choices`, and `choices` a list of them. `targets` is a list of faces or
    "rolled"; `names` is three names or none; `prizes` is a list, each for one of `choices`."""

    key: str
    label: str
    help: str
    kind: OptionKind
    minimum: int | None
    maximum: int | None
    choices: list[Choice]


class OptionGroup(BaseModel):
    title: str
    options: list[OptionGuide]


def prize_kinds() -> list[Choice]:
    return [Choice(value=kind, label=prize_title(kind)) for kind in get_args(PrizeFor)]


def option_groups() -> list[OptionGroup]:
    groups = {
        "The game": _game(),
        "Scoring": _scoring(),
        "Ending a round": _ending(),
        "Tables and partners": _tables(),
        "The token": _token(),
        "Money and prizes": _money(),
    }
    return [OptionGroup(title=title, options=options) for title, options in groups.items()]


@cache
def _schemas() -> dict[str, dict[str, Any]]:
    return dict(Rules.model_json_schema()["properties"])


def _option(
    key: str, kind: OptionKind, label: str, help: str = "", choices: dict[str, str] | None = None
) -> OptionGuide:
    schema = _schemas()[key]
    return OptionGuide(
        key=key,
        label=label,
        help=help,
        kind=kind,
        minimum=schema.get("minimum"),
        maximum=schema.get("maximum", schema.get("maxLength")),
        choices=[Choice(value=value, label=words) for value, words in (choices or {}).items()],
    )


def _game() -> list[OptionGuide]:
    sides = {"pairs": "Partners, four to a table", "individuals": "Everyone for themselves, at one table"}
    return [
        _option("rounds", "number", "Rounds", "A set is usually six rounds."),
        _option("targets", "targets", "Target numbers", "Taken in order, or rolled before each round."),
        _option("sides", "choice", "Who plays together", "One table holds up to twelve individuals.", sides),
    ]


def _scoring() -> list[OptionGuide]:
    again = {"bunco": "A Bunco", "mini": "A mini", "doubles": "Doubles", "wipeout": "A wipeout"}
    return [
        _option("bunco_points", "number", "Points for a Bunco", "A Bunco is three of the target."),
        _option(
            "grab_points",
            "number",
            "Points for each grabbed die",
            "After a Bunco, everyone snatches at the dice. 0 means no grab.",
        ),
        _option("mini_points", "number", "Points for a mini", "Three of another number. 0 means no minis."),
        _option(
            "wipeout", "switch", "Wipeouts", "Three 1s send your side back to 0, unless 1 is the target."
        ),
        _option("roll_again", "choices", "Roll again after", "One or two of the target always do.", again),
    ]


def _ending() -> list[OptionGuide]:
    bell = {
        "head-table": "The head table reaches the goal",
        "any-table": "Any table reaches the goal",
        "timer": "Time runs out",
    }
    bunco = {"never": "Never", "head-table": "At the head table", "any-table": "At any table"}
    at_bell = {
        "finish-turn": "The roller finishes the turn",
        "everyone-rolls": "The roller finishes, and everyone gets at least one turn",
        "stop": "Everyone stops at once",
    }
    tie = {"lap": "Everyone takes one more turn", "sudden-death": "Play on until one side is ahead"}
    return [
        _option("bell", "choice", "The bell rings when", choices=bell),
        _option("goal", "number", "The goal", "The score that rings the bell. Not used with a timer."),
        _option("round_seconds", "number", "Seconds in a round", "Only used with a timer."),
        _option("bunco_rings_bell", "choice", "A Bunco rings the bell", "Not used with a timer.", bunco),
        _option("at_bell", "choice", "At the bell", "The table that rings it always stops.", at_bell),
        _option("tie", "choice", "When a table is tied", choices=tie),
    ]


def _tables() -> list[OptionGuide]:
    rotation = {
        "ladder": "Winners move up, losers move down",
        "climb": "Winners move up, the head table's losers go to the last table",
        "losers-move": "Winners stay, losers move on",
        "winners-move": "Losers stay, winners move on",
        "stay": "Everyone stays",
    }
    ghost = {
        "partner-rolls": "Its partner rolls for it",
        "no-credit": "Its partner rolls for it, for points only",
        "scores-zero": "It scores nothing",
    }
    return [
        _option("rotation", "choice", "Who moves", "Up is towards the head table.", rotation),
        _option("head_keeps_partners", "switch", "Keep partners at the head table"),
        _option(
            "pod_tables",
            "number",
            "Tables in a group",
            "In a big room, people move within a group of 2 or more tables. 0 means the whole room.",
        ),
        _option(
            "table_names", "names", "Table names", "First, middle and last table. Leave empty for numbers."
        ),
        _option("ghost", "choice", "How a ghost plays", "A ghost fills an empty seat.", ghost),
    ]


def _token() -> list[OptionGuide]:
    token = {"none": "No token", "bunco": "A Bunco", "wipeout": "A wipeout", "triple": "Any three alike"}
    return [
        _option("token", "choice", "What takes the token", "It travels from roller to roller.", token),
        _option("token_rolls_first", "switch", "The token's holder rolls first"),
    ]


def _money() -> list[OptionGuide]:
    tie = {"split": "Share the cash, roll for a gift", "roll-off": "Roll for it"}
    return [
        _option("buy_in", "money", "Buy-in", "What each player puts in the pot."),
        _option("currency", "text", "Currency sign"),
        _option(
            "prizes",
            "prizes",
            "Prizes",
            "Each is a fixed sum, a share of what the fixed sums leave, or a gift.",
            {kind.value: kind.label for kind in prize_kinds()},
        ),
        _option("prize_tie", "choice", "When a prize is tied", choices=tie),
        _option("one_prize_each", "switch", "One prize each", "A winner is passed over for later prizes."),
    ]
