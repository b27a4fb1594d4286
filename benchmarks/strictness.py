"""Look for words that the grammar ignores: python -m benchmarks.strictness [SET…] [--cards N]

It edits one word at a time in real text, and lists the edits that leave the meaning as it was.
Each is a fault in the grammar, or else belongs in tests/oracle/synonyms.py.
"""

import argparse
import sys
from difflib import ndiff

from tests.oracle.word_edits import EDITS_PER_FACE, automatic_faces, ignored_edits
from tests.support.cards import RECENT_SETS, cards_of, shared_set_codes


def marked(text: str, edit: str) -> str:
    """With what was dropped as [-word], and what was added as [+word]."""
    steps = (step for step in ndiff(text.split(), edit.split()) if step[0] != "?")
    return " ".join(step[2:] if step[0] == " " else f"[{step[0]}{step[2:]}]" for step in steps)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help="or 'recent'; by default, all")
    parser.add_argument("--cards", type=int, default=1_500, help="how many to draw")
    parser.add_argument("--edits", type=int, default=EDITS_PER_FACE, help="of each face")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    codes = RECENT_SETS if options.sets == ["recent"] else options.sets
    cards = cards_of(codes or ("starter", *shared_set_codes()))
    faces, found = automatic_faces(cards, options.cards, options.seed), 0
    for text, edit in ignored_edits(faces, options.seed, options.edits):
        found += 1
        print(marked(text, edit), flush=True)
    print(f"{len(faces)} automatic faces, {found} edits ignored")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
