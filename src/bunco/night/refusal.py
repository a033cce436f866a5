"""A command that the night turns down."""

from bunco.errors import BuncoError


class Refusal(BuncoError):
    """`code` is stable, for programs; the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
