"""What can go wrong with a database."""

from bunco.errors import BuncoError


class StoreError(BuncoError):
    """The database failed. A write that raised this may or may not have been committed."""


class NoDatabase(StoreError):
    """There is no Bunco database at that place, and none was to be made."""


class NoSuchNight(BuncoError):
    def __init__(self, code: str) -> None:
        super().__init__(f"There is no night with the code {code!r}. Check the code.")
