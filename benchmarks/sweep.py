"""Play every automatic ability of every set once: python -m benchmarks.sweep [SET…]

The tests sweep a seeded share. With sets named, it also lists what could not be brought about.
"""

import argparse
import sys
from collections import Counter

from tests.oracle.sweep import Sweep
from tests.support.cards import cards_of, shared_set_codes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET")
    codes = parser.parse_args().sets
    sweep, totals = Sweep(), Counter()
    for card, goal, done in sweep.over(cards_of(codes or ("starter", *shared_set_codes()))):
        totals[type(goal.ability).__name__, done] += 1
        if not done and codes:
            print(f"not reached: {card.name}: {goal}")
    for name, text, error in sweep.faults:
        print(f"FAULT: {name}: {text}: {error!r}")
    for kind in sorted({kind for kind, _ in totals}):
        print(f"{kind:10} {totals[kind, True]:6} exercised {totals[kind, False]:5} not reached")
    return int(bool(sweep.faults))


if __name__ == "__main__":
    sys.exit(main())
