"""Coverage of some sets, and the clauses that cost most of it: python -m benchmarks.unread [SET…]

`recent` stands for the recent sets, and `all` for every set in CHIEFTAINS_MTGJSON. A clause is
a trigger, cost or sentence of a manual ability that cannot be read even by itself.
"""

import argparse
import re
from collections import Counter, defaultdict
from contextlib import suppress
from statistics import mean

from bot.cards.boosters import pull_rates
from bot.cards.card import Card
from bot.oracle.compiler import lines
from bot.oracle.coverage import share_automatic
from bot.oracle.grammar.rules import ability, costs, effect, trigger
from bot.oracle.parser import TooTangled
from bot.oracle.text import Text, normalized
from tests.support.cards import RECENT_SETS, load_set, shared_set_codes

_OPENING = re.compile(r'((?:When|Whenever|At) [^,"]*), (.*)|([^:"]*): (.*)')
_SENTENCE = re.compile(r'(?:"[^"]*"|[^."])+\.?')
TOGETHER = "(each part is read, but not the whole)"


def _parses(words: str, *rules) -> bool:
    with suppress(TooTangled, RecursionError):
        return any(rule.whole(Text(words)) for rule in rules)
    return False


def _unread_in(paragraph: str) -> list[str]:
    found = []
    for line in paragraph.split("\n"):
        rest = re.sub(r"^• |^[^—.,:]* — (?=\S)", "", line)
        if opening := _OPENING.fullmatch(rest):
            head, rest = opening[1] or opening[3], opening[2] or opening[4] or ""
            if not _parses(head, trigger, costs) and not re.fullmatch(r"\[?[+-]?\d+\]?", head):
                found.append(head)
        sentences = map(str.strip, _SENTENCE.findall(rest))
        found += [one for one in sentences if one and not _parses(one, effect, ability)]
    return found or [TOGETHER]


def clauses(card: Card) -> set[str]:
    """With numbers and mana blanked, so that the same words count together."""
    return {
        re.sub(r"\d+", "N", re.sub(r"(\{[^{}TQ]*\})+", "{M}", clause)).rstrip(".")
        for face in card.faces
        for line in lines(face, card.layout, False)
        if line.manual
        for clause in _unread_in(normalized(line.text, face))
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", default=["recent"])
    parser.add_argument("--most", type=int, default=40, help="how many clauses to list")
    parser.add_argument("--words", type=int, help="count runs of this many words instead")
    parser.add_argument("--grep", default="", help="only clauses that match this pattern")
    options = parser.parse_args()
    codes = []
    for name in options.sets:
        codes += (
            shared_set_codes() if name == "all" else RECENT_SETS if name == "recent" else [name]
        )
    shares, weights = {}, Counter[Card]()
    for code in codes:
        rates = pull_rates(load_set(code))
        shares[code] = share_automatic(rates)
        total = sum(rate for card, rate in rates.items() if not card.is_basic_land)
        weights.update({card: rate / total / len(codes) for card, rate in rates.items()})
    print("  ".join(f"{code} {share:.1%}" for code, share in shares.items()))
    print(f"mean {mean(shares.values()):.1%}, lowest {min(shares.values()):.1%}")
    points, holders = Counter[str](), defaultdict[str, set[str]](set)
    for card, weight in weights.items() if options.most else ():
        found = {clause for clause in clauses(card) if re.search(options.grep, clause)}
        if size := options.words:
            split = [clause.lower().split() for clause in found - {TOGETHER}]
            found = {" ".join(s[at : at + size]) for s in split for at in range(len(s) - size + 1)}
        for clause in found:
            points[clause] += weight * 100
            holders[clause].add(card.name)
    for clause, share in points.most_common(options.most):
        print(f"{share:5.2f}% {len(holders[clause]):4} cards  {clause}  [{min(holders[clause])}]")


if __name__ == "__main__":
    main()
