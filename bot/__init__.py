"""Chieftains: multiplayer Magic in Discord."""
