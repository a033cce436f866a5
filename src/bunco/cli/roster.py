"""`bunco roster`."""

from typing import Annotated

import typer

from bunco.cli.flags import JsonFlag, NameColumnFlag
from bunco.cli.terminal import console, print_json
from bunco.roster.guests import GuestList
from bunco.roster.reading import load_guest_list
from bunco.rules.words import counted


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Text, CSV, TSV, xlsx, xls or ods.")],
    name_column: NameColumnFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Read a guest list, and show the names and who has paid."""
    guests = load_guest_list(file, name_column)
    if as_json:
        print_json(guests.model_dump())
    else:
        _show(guests)


def _show(guests: GuestList) -> None:
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    table.add_column("#", justify="right")
    table.add_column("Name", overflow="fold")
    says_paid = any(guest.paid is not None for guest in guests.players)
    if says_paid:
        table.add_column("Paid")
    for number, guest in enumerate(guests.players, 1):
        paid = {True: "yes", False: "no", None: "?"}[guest.paid]
        table.add_row(str(number), guest.name, *[paid] * says_paid)
    out = console()
    out.print(table)
    out.print(f"\n{counted(len(guests.players), 'player')}.", style="bold")
    for note in guests.notes:
        out.print(note)
