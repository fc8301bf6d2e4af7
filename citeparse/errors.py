"""The error that the library raises for bad input."""


class CiteparseError(Exception):
    """A file, rule, model or setting that cannot be used. The message names the cause and, if it can, the remedy."""
