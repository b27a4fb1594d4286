"""Written by `python -m benchmarks.fit_weights --games 300 --write`."""

WEIGHTS = {
    "log_life": 0.7902,
    "life": 0.0573,
    "creatures": 0.0857,
    "power": 0.0416,
    "evasive_power": 0.1104,
    "toughness": 0.1139,
    "keywords": 0.1083,
    "text": 0.0204,
    "others": 0.0935,
    "mana": 0.1264,
    "hand": 0.1433,
}
