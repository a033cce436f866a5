"""The command line. Each command is the `command` function of the module that bears its name."""

import sys
from importlib import import_module

import typer

from bunco.cli.terminal import fail
from bunco.errors import BuncoError

COMMANDS = {
    "serve": "serve",
    "rules": "rules",
    "score": "score",
    "autoplay": "autoplay",
    "nights": "nights",
    "export": "export",
    "import": "import_night",
    "roster": "roster",
    "print": "print_kit",
    "odds": "odds",
    "simulate": "simulate",
}


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        arguments.insert(0, "serve")
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_bunco)
    # Loading only the command asked for keeps start-up quick.
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        app.command(name)(import_module(f"bunco.cli.{COMMANDS[name]}").command)
    try:
        app(arguments, prog_name="bunco")
    except BuncoError as error:
        fail(str(error))


def _bunco() -> None:
    """Run a whole Bunco night. With no command, starts the app."""
