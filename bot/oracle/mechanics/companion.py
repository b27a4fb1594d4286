"""Companion (CR 702.139, 103.2b, 116.2g). Only a deck has a sideboard to reveal one from.

The card stays outside the game. Its player has an object in the command zone that shows it to
everyone, and offers the special action.
"""

from bot.cards.card import Card, Face
from bot.engine.actions.zones import move, place, vanish
from bot.engine.asking import choose
from bot.engine.characteristics.designations import Designation, Track
from bot.engine.characteristics.printed import as_printed
from bot.engine.costs.kinds import Mana
from bot.engine.effects.designations import announce
from bot.engine.events import mark
from bot.engine.format import ExtraRule
from bot.engine.setup import Setup
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition, listed
from bot.engine.world import World
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.starting_deck import deck_condition
from bot.oracle.mechanics.outside_the_game import sideboard

HEADING = "Companion —"
_OFFER_TEXT = "Pay {3} as a sorcery to put your companion into your hand."


def _label(g: World, seat: int) -> str:
    card = _CHOSEN.of(g, seat)
    return f"Companion: {g.name(card)}" if card in g.player(seat).outside else ""


_CHOSEN = Track("companion", _label)  # of a player: the card, while it is outside the game
OFFER = Designation("offers a companion")


class Companion(Keyword, frozen=True):
    condition: Condition

    def __str__(self) -> str:
        return (
            f"companion: if {self.condition}, you may reveal this from your sideboard before the "
            "game, and later pay {3} as a sorcery to put it into your hand"
        )


class TakeCompanion(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        seat = scope.you
        if not _CHOSEN.on(g, seat):
            return False
        card = _CHOSEN.of(g, seat)
        text = f"{mark(seat)} pays {{3}} to put their companion, {g.name(card)}, into their hand."
        announce(g, seat, "companion", text)
        _end_offer(g, seat)
        return bool(await move(g, [card], "hand"))

    def __str__(self) -> str:
        return "put your companion into your hand"


def _end_offer(g: World, seat: int) -> None:
    vanish(g, [thing for thing in g.player(seat).command if OFFER.on(g, thing)])
    _CHOSEN.take(g, seat)


def _has_companion(card: Card) -> bool:
    return any(line.startswith(HEADING) for line in card.front.text.split("\n"))


def _is_met(g: World, seat: int, card: Card) -> bool | None:
    """None if its condition is left to the players."""
    forced = not {card.name, card.front.name}.isdisjoint(g.setup.forced_manual)
    abilities = as_printed(card, None, forced, g.compiler).abilities
    read = [one.condition for one in abilities.all if isinstance(one, Companion)]
    return any(one.holds(g, Scope(seat, seat)) for one in read) if read else None


async def _reveal_one(g: World, seat: int) -> None:
    cards = filter(_has_companion, g.setup.sideboards[seat])
    met = {card.name: it for card in cards if (it := _is_met(g, seat, card)) is not False}
    if not met:
        return
    things = {g.card(g.obj(thing).card).name: thing for thing in sideboard(g, seat)}
    text = "Reveal a companion? Once in the game, you may pay {3} to put it into your hand."
    if unread := [name for name in met if not met[name]]:
        text += f" ✋ Check for yourself that your deck meets the condition of {listed(unread)}."
    offered, checked = [things[name] for name in met], [things[name] for name in met if met[name]]
    picked = await choose(
        g, seat, offered, 0, 1, "companion", "help", text=text, default=checked[:1]
    )
    if picked and seat not in g.state.leaving:
        _reveal(g, seat, picked[0], checked=picked[0] in checked)


def _reveal(g: World, seat: int, thing: int, checked: bool) -> None:
    card = g.card(g.obj(thing).card)
    offer = Face(f"{card.name} (companion)", text=_OFFER_TEXT)
    # The card's faces come after its own, so that whoever reads the offer reads the card.
    g.state.made.append(Card(offer.name, (offer, *card.faces), "token"))
    OFFER.give(g, place(g, len(g.cards) + len(g.state.made) - 1, "command", seat, "emblem").id)
    _CHOSEN.set(g, seat, thing)
    caveat = "" if checked else " ✋ Its condition is for the players to check."
    announce(g, seat, "companion", f"{mark(seat)} reveals {card.name} as their companion.{caveat}")


class Companions(ExtraRule):
    @staticmethod
    def are_in(setup: Setup) -> bool:
        return any(_has_companion(card) for cards in setup.sideboards for card in cards)

    async def begin_step(self, g: World) -> None:
        """Before the first hands are dealt. Each round of mulligans is an opening step too."""
        if g.state.slot.step == "opening" and not any(p.mulligans for p in g.state.players):
            for seat in g.in_succession():
                await _reveal_one(g, seat)

    async def state_based(self, g: World) -> bool:
        """Another card may bring it into the game, or its player may be out."""
        for seat in range(len(g.state.players)):
            if _CHOSEN.on(g, seat) and _CHOSEN.of(g, seat) not in g.player(seat).outside:
                _end_offer(g, seat)
                return True
        return False


paragraph.add("companion — _ .", deck_condition, lambda it: (Companion("companion", it),))
paragraph.means(
    "pay {3} as a sorcery to put your companion into your hand .",
    (
        Activated(
            (Mana("{3}"),), TakeCompanion(), sorcery_speed=True, special=True, name="companion"
        ),
    ),
)
