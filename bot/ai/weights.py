"""Written by `python -m benchmarks.fit_weights`."""

WEIGHTS = {
    "log_life": 1.0,
    "life": 0.05,
    "creatures": 0.1,
    "power": 0.1,
    "evasive_power": 0.08,
    "toughness": 0.08,
    "keywords": 0.1,
    "text": 0.1,
    "others": 0.08,
    "mana": 0.1,
    "hand": 0.1,
}
