"""Replies about saved decks and cubes."""

from collections.abc import Sequence

from bot.cards.lists import CardList
from bot.tables.saved_lists import ListKind
from bot.ui.screen import DONE, NEUTRAL, WARNING, Block, Button, File, Row, Screen
from bot.ui.text import count, escape, fit

_USE = {
    "deck": "Press **My deck** in a Duel or Team Magic lobby to play it.",
    "cube": "Play it with /table create and its `cube` option.",
}


def saved(
    kind: ListKind,
    name: str,
    read: CardList,
    automatic: float,
    manual: Sequence[str] = (),
    accept: str = "",
) -> Screen:
    """`manual` names the ✋ cards, and `accept` is the address that takes the suggestions."""
    lines = [f"{count(len(read.main_cards), 'card')}; {int(automatic * 100)}% play automatically."]
    if read.side:
        kept = "is kept, for a companion and for cards that look outside the game"
        fate = kept if kind == "deck" else "is left out"
        lines.append(f"The sideboard ({count(len(read.side_cards), 'card')}) {fate}.")
    lines += [fit([escape(note) for note in read.notes], 1_000), _USE[kind]]
    blocks = [Block(f"Saved your {kind} “{escape(name)}”", "\n".join(filter(None, lines)), DONE)]
    title = f"✋ {count(len(manual), 'card')} that you work by hand"
    by_hand = _listed(title, manual, 1_000, "manual.txt", NEUTRAL)
    return _with_unknown(Screen("", blocks + by_hand.blocks, files=by_hand.files), read, accept)


def not_saved(kind: ListKind, why: str, read: CardList, accept: str = "") -> Screen:
    text = f"{escape(why)} Nothing you had saved has changed."
    block = Block(f"That {kind} was not saved", text, WARNING)
    return _with_unknown(Screen("", [block]), read, accept)


def _with_unknown(screen: Screen, read: CardList, accept: str) -> Screen:
    title = f"Left out: {count(len(read.unknown), 'name')} that I don't know"
    unknown = _listed(title, [*map(str, read.unknown)], 3_000, "unknown.txt", WARNING)
    firsts = [each.suggestions[0] for each in read.unknown if each.suggestions]
    rows: list[Row] = []
    if firsts and accept:
        label = f"Use {firsts[0]}" if len(firsts) == 1 else "Use the first suggestion for each"
        rows.append([Button(label, accept, "primary")])
    return Screen("", screen.blocks + unknown.blocks, rows, screen.files + unknown.files)


def _listed(title: str, lines: Sequence[str], room: int, file_name: str, color: int) -> Screen:
    """A block, with all its lines as a file if they do not fit."""
    if not lines:
        return Screen()
    escaped = [escape(line) for line in lines]
    shown = fit(escaped, room)
    files = (
        [] if shown == "\n".join(escaped) else [File(file_name, "\n".join(lines).encode(), title)]
    )
    return Screen("", [Block(title, shown, color)], files=files)


def saved_lists(kind: ListKind, sizes: dict[str, int]) -> Screen:
    if not sizes:
        return Screen(f"You have no saved {kind}s. /{kind} import takes a file or pasted text.")
    lines = [f"**{escape(name)}** · {count(size, 'card')}" for name, size in sizes.items()]
    return Screen("", [Block(f"Your {kind}s", fit([*lines, _USE[kind]], 4_000))])
