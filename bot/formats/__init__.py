"""Turns, sides and extra rules that plug into the engine."""
