"""Slash commands."""

import bot  # noqa: F401 (it brings the old names of cogs)
