"""Negotiating a draw (rule 1.22). Play goes on meanwhile."""

from collections.abc import Collection

from bot.engine.setup import MAX_TEXT
from bot.errors import Refusal
from bot.tables.table import Table, Treaty, one_line


def give_terms(table: Table, seat: int, terms: str) -> None:
    """Propose a treaty, or add to the one proposed. Everyone else must then accept afresh."""
    terms = one_line(terms)
    if len(terms) > MAX_TEXT:
        raise Refusal(f"Terms can be {MAX_TEXT} characters long, and those are {len(terms)}.")
    treaty = table.treaty
    if treaty is None:
        table.treaty = Treaty(table.version + 1, seat, {seat: terms}, [seat])
    elif terms != treaty.terms.get(seat, ""):
        # Giving terms is not accepting the others': the writer may not have seen them yet.
        unseen = any(words for other, words in treaty.terms.items() if other != seat)
        treaty.terms[seat] = terms
        treaty.draft, treaty.accepted = table.version + 1, [] if unseen else [seat]


def accept(table: Table, seat: int, draft: int) -> None:
    treaty = _proposed(table)
    if draft != treaty.draft:
        raise Refusal("The terms have changed since then. /treaty shows them as they stand.")
    treaty.terms.setdefault(seat, "")
    if seat not in treaty.accepted:
        treaty.accepted.append(seat)


def refuse(table: Table) -> None:
    _proposed(table)
    table.treaty = None


def agreed(table: Table, living_people: Collection[int]) -> bool:
    """Computer players accept once every person has, those who are away included."""
    if table.treaty is None or not living_people:
        return False
    return all(seat in table.treaty.accepted for seat in living_people)


def _proposed(table: Table) -> Treaty:
    if table.treaty is None:
        raise Refusal("No treaty is on the table now. /treaty proposes one.")
    return table.treaty
