"""Comparing what abilities mean."""

from msgspec import structs

from bot.engine.effects.tokens import Emblem
from bot.engine.words.node import rebuilt

_FOR_DISPLAY = {"text": "", "question": "", "labels": ()}


def meaning(node):
    """The tree without the words that are only shown to players."""
    node = rebuilt(node, meaning)
    if isinstance(node, Emblem):  # its text is its rules
        return node
    blanks = {name: blank for name, blank in _FOR_DISPLAY.items() if name in node.__struct_fields__}
    return structs.replace(node, **blanks) if blanks else node
