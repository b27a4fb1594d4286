"""Replies about saved decks and cubes."""

from bot.cards.lists import CardList
from bot.tables.saved_lists import ListKind
from bot.ui.screen import DONE, WARNING, Block, File, Screen
from bot.ui.text import count, escape, fit

_USE = {
    "deck": "Press **My deck** in a Duel or Team Magic lobby to play it.",
    "cube": "Play it with /table create and its `cube` option.",
}


def saved(kind: ListKind, name: str, read: CardList, automatic: float) -> Screen:
    lines = [f"{count(len(read.main_cards), 'card')}; {int(automatic * 100)}% play automatically."]
    if read.side:
        lines.append(f"The sideboard ({count(len(read.side_cards), 'card')}) is left out.")
    lines += [fit([escape(note) for note in read.notes], 1_000), _USE[kind]]
    block = Block(f"Saved your {kind} “{escape(name)}”", "\n".join(filter(None, lines)), DONE)
    return _with_unknown(block, read)


def not_saved(kind: ListKind, why: str, read: CardList) -> Screen:
    text = f"{escape(why)} Nothing you had saved has changed."
    return _with_unknown(Block(f"That {kind} was not saved", text, WARNING), read)


def _with_unknown(block: Block, read: CardList) -> Screen:
    if not read.unknown:
        return Screen("", [block])
    lines = [escape(str(unknown)) for unknown in read.unknown]
    shown = fit(lines, 3_500)
    whole = File("unknown.txt", "\n".join(map(str, read.unknown)).encode(), "The unknown names")
    title = f"Left out: {count(len(lines), 'name')} that I don't know"
    files = [] if shown == "\n".join(lines) else [whole]
    return Screen("", [block, Block(title, shown, WARNING)], files=files)


def saved_lists(kind: ListKind, sizes: dict[str, int]) -> Screen:
    if not sizes:
        return Screen(f"You have no saved {kind}s. /{kind} import takes a file or pasted text.")
    lines = [f"**{escape(name)}** · {count(size, 'card')}" for name, size in sizes.items()]
    return Screen("", [Block(f"Your {kind}s", fit([*lines, _USE[kind]], 4_000))])
