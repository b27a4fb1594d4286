"""The operations that change a game, and their replacement (CR 400, 614-616, 701)."""
