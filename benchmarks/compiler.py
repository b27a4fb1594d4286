"""How long sets take to compile, and how much of them is automatic: python -m benchmarks.compiler

CHIEFTAINS_MTGJSON names a folder of set files.
"""

import argparse
from statistics import mean, median
from time import process_time

from bot.cards.boosters import pull_rates
from bot.cards.sets import CardSet
from bot.oracle import compile_face, manual_abilities
from bot.oracle.compiler import lines
from bot.oracle.coverage import share_automatic
from bot.oracle.grammar.shorthand import short_for
from tests.support.cards import RECENT_SETS, cards_of, load_set, shared_set_codes

CORE = ("FDN", "M21", "M20", "M19", "DOM", "M10")
CASUAL = ("planar", "scheme", "vanguard")  # layouts that are in no deck or booster


def _seconds(cards: CardSet) -> float:
    """Processor time, so that a busy machine gives much the same figures."""
    for cached in (lines, compile_face, short_for):
        cached.cache_clear()
    start = process_time()
    for card in cards.cards:
        for face in card.faces:
            compile_face(face, card.layout)
    return process_time() - start


def _print_times(codes: list[str], runs: int) -> None:
    print(f"| set | cards | seconds from cold (median of {runs}) | per 300 cards |")
    print("|---|--:|--:|--:|")
    for code in codes:
        cards = load_set(code)
        count = len({card.name for card in cards.cards})
        seconds = median(_seconds(cards) for _ in range(runs))
        print(f"| {code} | {count} | {seconds:.2f} | {seconds * 300 / count:.2f} |")


def _print_coverage(groups: dict[str, list[str]]) -> None:
    print("| set | name | automatic, of cards opened | automatic, of cards in the set |")
    print("|---|---|--:|--:|")
    for title, codes in groups.items():
        shares = []
        for cards in map(load_set, codes):
            shares.append(share_automatic(pull_rates(cards)))
            named = {card.name: card for card in cards.cards if not card.is_basic_land}
            automatic = sum(not manual_abilities(card) for card in named.values())
            print(
                f"| {cards.code} | {cards.name} | {shares[-1]:.1%} | {automatic} / {len(named)} |"
            )
        if len(shares) > 1:
            print(f"| | **mean of the {len(shares)} {title} sets** | **{mean(shares):.1%}** | |")


def _print_every_card() -> None:
    """Cards that are in no set of the folder show what the grammar makes of text that is new."""
    every = {card.name: card for card in cards_of(["AtomicCards"])}
    in_sets = {card.name for card in cards_of(shared_set_codes())}
    outside = [c for c in every.values() if c.name not in in_sets and c.layout not in CASUAL]
    for title, cards in (("AtomicCards", every.values()), ("those in none of the sets", outside)):
        automatic = sum(not manual_abilities(card) for card in cards)
        print(f"{title}: {automatic:,} of {len(cards):,} automatic, {automatic / len(cards):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="no effect: every set is shown")
    parser.add_argument("--runs", type=int, default=3, help="timings of each set; 0 for none")
    parser.add_argument("--atomic", action="store_true", help="only the share of AtomicCards")
    options = parser.parse_args()
    if options.atomic:
        _print_every_card()
        return
    codes = shared_set_codes()
    core = [code for code in (*CORE, *RECENT_SETS[-3:]) if code in codes] or ["starter"]
    if options.runs > 0:
        _print_times(core, options.runs)
        print()
    _print_coverage(
        {
            "recent": [code for code in RECENT_SETS if code in codes],
            "other": sorted(code for code in codes if code not in RECENT_SETS),
        }
    )


if __name__ == "__main__":
    main()
