"""The one kind of error that is the user's to put right."""


class BuncoError(ValueError):
    """Bad input. The message names the cause and the cure, and is fit to show as it is."""
