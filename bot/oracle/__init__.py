"""Rules text to abilities."""

from bot.oracle.compiler import compile_face
from bot.oracle.notes import format_notes
from bot.oracle.reading import Reading, manual_abilities, readings

__all__ = ["Reading", "compile_face", "format_notes", "manual_abilities", "readings"]
