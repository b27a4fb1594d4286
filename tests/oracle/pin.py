"""The cards that are known to play themselves: none of them may become manual unnoticed.

python -m tests.oracle.pin [SET…]        check those sets, or all
python -m tests.oracle.pin --write       also pin every card of them that is automatic now
python -m tests.oracle.pin --drop NAME   let go of a card that was found to play wrongly
"""

import argparse
import sys
from hashlib import blake2b
from itertools import groupby
from pathlib import Path

from bot.cli.gc_tuning import collecting_rarely
from bot.oracle import manual_abilities
from tests.support.cards import cards_of, shared_set_codes

# Digests of names. A line holds those that begin with its first word, so that edits merge.
FILE = Path(__file__).with_name("automatic.txt")


def digest(name):
    return blake2b(name.encode(), digest_size=5).hexdigest()


def read(file=FILE):
    rows = map(str.split, file.read_text("ascii").splitlines())
    return {start + rest for start, *rests in rows for rest in rests}


def write(pinned, file=FILE):
    rows = groupby(sorted(pinned), key=lambda one: one[:2])
    lines = [" ".join([start, *(one[2:] for one in row)]) + "\n" for start, row in rows]
    file.write_text("".join(lines), "ascii")


def lost(cards, pinned):
    """The pinned cards that are manual, by name, each with what is no longer read."""
    found = {card.name: manual_abilities(card) for card in cards if digest(card.name) in pinned}
    return {name: texts for name, texts in found.items() if texts}


def main(arguments=None, file=FILE):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sets", nargs="*", metavar="SET")
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--drop", nargs="+", metavar="NAME", default=[])
    options, pinned = parser.parse_args(arguments), read(file)
    if unknown := [name for name in options.drop if digest(name) not in pinned]:
        parser.error(f"{unknown[0]} is not pinned. A card with two faces goes by Front // Back.")
    if options.drop:
        write(pinned - set(map(digest, options.drop)), file)
        return 0
    cards = cards_of(options.sets or ("starter", *shared_set_codes()))
    gone = lost(cards, pinned)
    for name, texts in gone.items():
        print(f"LOST: {name}: {' / '.join(texts)}")
    if options.write:
        pinned |= {digest(card.name) for card in cards if not manual_abilities(card)}
        write(pinned, file)
    held = sum(digest(card.name) in pinned for card in cards)
    print(f"{held} of {len(cards)} cards are pinned, and {len(gone)} of those are lost.")
    return int(bool(gone))


if __name__ == "__main__":
    with collecting_rarely():
        sys.exit(main())
