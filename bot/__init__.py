"""Chieftains: multiplayer Magic in Discord."""

from bot import aliases

aliases.install()
