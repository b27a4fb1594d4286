"""Help, the rules in brief, and one card explained."""

from collections.abc import Sequence

from bot.cards.card import Card
from bot.formats import FORMATS, FormatInfo
from bot.oracle import format_notes, manual_abilities, readings
from bot.tables.table import Table
from bot.ui.address import address
from bot.ui.screen import Block, Button, Item, Menu, Screen
from bot.ui.screens import cards, lobby
from bot.ui.text import clip, fit, rich

_START = """\
1. **/table create** in a server channel opens a table.
2. Friends press **Join**. **Add bot** fills a seat. Two can **Play a duel**.
3. The host presses **Start**.
4. I send you your hand whenever it's your move. Press the buttons under it.

No DM from me? **My hand**, on the board, opens the same thing privately in the channel."""

_COMMANDS = """\
**Lost?** /status says who we're waiting for and what you can do. /hand shows your move.
**A turn** /draft, /play, /activate, /attack, /block, /pass
**Look up** /card, /zone, /log, /pool, /rules
**Talk** /say, to the table or in a whisper; /team say, /team hand
**Your playgroup** /night seats a crowd; /league, /collection, /replay
**Your own cards** /deck import, /cube import
**✋ cards** are played by hand, with the tools I offer or /do
**A mistake?** /undo
**Someone has to go** /table pause, /table resume, /table replace
**Leaving** /treaty proposes a draw; /concede; /table end
**You** /prefs (with quiet hours), /stats, /forget-me
**Running it** /server; /report saves a bug report"""

_SHARED_TURNS = """\
**One turn for everyone.** You all untap, draft, cast, attack and block every turn, going left \
from the 👑 Chieftain. Then the crown passes left.
**Draft instead of drawing.** Take a basic land *or* look at the pack and take a card, never \
both. Then the packs pass left.
**Attack with care.** Everyone attacks before anyone blocks, and tapped creatures can't block.
**The pack is your library.** An effect that draws takes from the pack or the land piles. \
Nobody loses to an empty one.
**Card text.** "Your turn" means while you are Chieftain. "Your upkeep" and "your end step" \
mean every turn.
**You keep what you take,** and the pack in front of you at the end."""

_COMMANDERS = """\
**Your commander** is the first legendary creature you cast. When it dies or is exiled it may go \
to the command zone: the first cast from there has no tax, then {2}, {4} and so on.
**21 combat damage** from one commander puts a player out."""

_TEAMS = """\
**A creature attacks only an enemy next to the territory it stands in.** Instead of attacking, \
it may move to a teammate next door, to block there and attack from there later.
**"Opponent" means every other player,** teammates too. "You" is never the team.
**A team wins** when all its enemies are out, and its fallen members win with it."""


def help_screen(back: Sequence[Button] = ()) -> Screen:
    blocks = [Block("Chieftains: multiplayer Magic", _START), Block("Commands", _COMMANDS)]
    return Screen("", blocks, [[*back, Button("The rules", address("rules"))]])


def rules(info: FormatInfo, table: Table | None, back: Sequence[Button] = ()) -> Screen:
    parts = (
        (_SHARED_TURNS, info.packs),
        (_COMMANDERS, info.commanders),
        (_TEAMS, info.teams),
        ("Everything else is ordinary Magic.", True),
    )
    text = "\n".join([rich(info.summary), "", *(part for part, applies in parts if applies)])
    blocks = [Block(info.title, text)]
    if table is not None and table.format == info:
        blocks.append(Block("At this table", "\n".join(lobby.option_lines(table))))
    items = [Item(other.title, name) for name, other in FORMATS.items() if other != info]
    others = Menu("Another format…", address("rules", table.id if table else 0), items)
    return Screen("", blocks, [others, list(back)])


def card(card: Card, info: FormatInfo, rulings: Sequence[str], forced_manual: bool) -> Screen:
    manual = [face.text for face in card.faces] if forced_manual else manual_abilities(card)
    notes = [f"*{rich(note)}*" for note in format_notes(card, info.packs, info.teams)]
    blocks = [Block("", clip("\n".join([cards.printed_text(card, manual), *notes]), 2_400))]
    if forced_manual:
        understood = [f"{cards.MANUAL} Whoever runs this bot has this card played by hand."]
    else:
        understood = [
            f"• {rich(r.reading)}" if r.reading else f"{cards.MANUAL} By hand: {rich(r.text)}"
            for r in readings(card)
        ]
    if understood:
        blocks.append(Block("How I play it", fit(understood, 1_600)))
    if rulings:
        room = min(5_800 - sum(block.size for block in blocks), 4_000)
        blocks.append(Block("Official rulings", fit([f"• {rich(r)}" for r in rulings], room)))
    return Screen("", blocks)
