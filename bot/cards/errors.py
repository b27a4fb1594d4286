"""Why card data or a list was refused."""

from bot.errors import Refusal


class NotFound(Refusal):
    """The source was reached, and has no such file, set or card."""


class Unreachable(Refusal):
    """A file could not be fetched or stored. Trying again may work."""


class BadFile(Refusal):
    """A file is not what MTGJSON publishes."""


class NoBoosters(Refusal):
    """The packs that were asked for cannot be made."""


class BadList(Refusal):
    """A deck or cube list cannot be read or used."""
