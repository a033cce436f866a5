"""Writing the file that a command was asked for."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

from bunco.errors import BuncoError
from bunco.rules.text import clean_text

PaperFlag = Annotated[
    Literal["letter", "a4"], typer.Option("--paper", case_sensitive=False, help="The size of a PDF's pages.")
]


def save(data: bytes, path: Path, *, sources: Iterable[str | Path | None] = ()) -> None:
    """Replaces the file whole or not at all, and never one of the `sources` that the data came from."""
    shown = clean_text(str(path))
    try:
        if path.exists() and any(each and os.path.exists(each) and path.samefile(each) for each in sources):  # noqa: PTH110
            raise BuncoError(f"{shown} is one of the files being read. Give -o another name.")
        if path.exists() and not path.is_file():
            path.write_bytes(data)
            return
        target = path.resolve()
        draft = target.with_name(f".bunco-{os.getpid()}.part")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BuncoError(
            f"Cannot write {shown}: {error.strerror}. Give -o a file in a folder that you can write to."
        ) from None


def tell(lines: Iterable[str]) -> None:
    """Notes and warnings go to standard error, clear of any data."""
    for line in lines:
        sys.stderr.write(f"{clean_text(line)}\n")
