"""A guest list from a file or from pasted text."""

import os
from pathlib import Path

from bunco.roster.guests import Guest, GuestList, GuestListError
from bunco.roster.limits import MAX_BYTES, check_rows, check_size
from bunco.rules.text import clean_text, name_problem


def load_guest_list(path: str | os.PathLike[str], name_column: str | None = None) -> GuestList:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        shown = clean_text(os.fspath(path))
        raise GuestListError(f"Cannot read {shown}: {reason}. Give the path of a guest list.") from None
    return read_guest_list(data, Path(path).name, name_column)


def read_guest_list(data: bytes, filename: str = "", name_column: str | None = None) -> GuestList:
    check_size(len(data))
    names = [clean_text(line) for line in data.decode("utf-8-sig", errors="replace").splitlines()]
    check_rows(len(names))
    return GuestList(
        players=[Guest(name=name, paid=None) for name in names if not name_problem(name)], notes=[]
    )
