"""What every command says and how: JSON, people's output, and mistakes."""

import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

from bunco.rules.text import clean_text

if TYPE_CHECKING:
    from rich.console import Console


def console(*, stderr: bool = False) -> "Console":
    """Prints text as text: nothing a user typed is read as markup or an emoji code."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(document: Any) -> None:
    sys.stdout.write(json.dumps(document) + "\n")


def fail(message: str) -> NoReturn:
    lines = "\n".join(clean_text(line) for line in message.split("\n"))
    sys.stderr.write(f"bunco: {lines}\n")
    raise SystemExit(2)


@contextmanager
def forgiving_output() -> Iterator[None]:
    """A character that the terminal lacks prints as "?", and a reader that stops early ends us quietly."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more on the way out, which would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(1) from None
