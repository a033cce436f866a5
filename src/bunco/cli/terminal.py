"""What every command says and how: JSON, people's output, and mistakes."""

import json
import sys
from typing import Any, NoReturn

from rich.console import Console


def console(*, stderr: bool = False) -> Console:
    """Prints text as text: nothing a user typed is read as markup or an emoji code."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(document: Any) -> None:
    sys.stdout.write(json.dumps(document) + "\n")


def fail(message: str) -> NoReturn:
    sys.stderr.write(f"bunco: {message}\n")
    raise SystemExit(2)
