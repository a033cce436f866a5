"""`bunco score`."""

from typing import Annotated

import typer

from bunco.cli.flags import JsonFlag, RulesFlag
from bunco.cli.terminal import print_json
from bunco.rules.loading import load_rules
from bunco.rules.scoring import score_roll


def command(
    dice: Annotated[list[int], typer.Argument(metavar="D D D", help="The three dice, each from 1 to 6.")],
    target: Annotated[int, typer.Option("--target", help="The round's target, from 1 to 6.")],
    rules: RulesFlag = "classic",
    as_json: JsonFlag = False,
) -> None:
    """Say what one roll is worth."""
    house_rules = load_rules(rules)
    score = score_roll(house_rules, target, dice)
    if as_json:
        print_json(score._asdict())
        return
    from bunco.rules.words import roll_words

    print(f"{roll_words(house_rules, target, dice, score)}.")
