"""Flags that several commands share."""

from typing import Annotated

import typer

RulesFlag = Annotated[str, typer.Option("--rules", metavar="RULES", help="A preset's name or a TOML file.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
PlayersFlag = Annotated[int, typer.Option("--players", help="How many people play.")]
SeedFlag = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same result.")]
RollSecondsFlag = Annotated[float, typer.Option("--roll-seconds", help="Seconds that a roll takes.")]
MoveSecondsFlag = Annotated[float, typer.Option("--move-seconds", help="Seconds between rounds.")]
DatabaseFlag = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="BUNCO_DB",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL. The default is a file in your data folder.",
    ),
]
NameColumnFlag = Annotated[
    str | None,
    typer.Option(
        "--name-column",
        metavar="NAME",
        help="The guest list's column of names: its heading, number or letter. 1+2 joins two columns.",
    ),
]
