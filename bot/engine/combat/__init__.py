"""Attacking, blocking and combat damage (CR 506-511)."""
