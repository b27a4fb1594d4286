"""Lobbies, live tables and their storage."""
