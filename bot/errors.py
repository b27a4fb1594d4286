"""The one kind of error that is shown to people as it stands."""


class Refusal(Exception):
    """Something was asked that cannot be done. The message names the cause, in plain words."""
