"""A penalty at a later step, unless a player has paid before it: a special action (CR 116.2c).

While it is owed, the player has an object in the command zone that offers the action.
"""

from bot.cards.card import Face
from bot.engine.actions.zones import place, vanish
from bot.engine.costs.kinds import Mana
from bot.engine.effects.control import IfDone, Later, Seq
from bot.engine.effects.permanents import PutCounters
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Triggered
from bot.engine.words.conditions import During, Negated
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.node import ONE, Condition, Things
from bot.engine.words.things import THIS, Named
from bot.engine.words.triggers import Beginning
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.rules import action
from bot.oracle.grammar.sentences import qualified, single
from bot.oracle.marks import SUBJECT, Pronoun
from bot.oracle.parser import Span, one_of

_OFFER = -87  # a label
_STEPS = {"upkeep": "upkeep", "draw step": "draw"}


class OfferToPay(Effect, frozen=True):
    who: Things
    text: str

    async def resolve(self, g: World, scope: Scope) -> bool:
        card = g.make_card(Face(f"{g.name(scope.source)} payment", text=self.text))
        seats = self.who.present(g, scope)
        scope.named[_OFFER] = [place(g, card, "command", seat, "emblem").id for seat in seats]
        for seat in seats:
            g.say(f"{mark(seat)} {self.text.removeprefix('You ').replace('your', 'their')}", seat)
        return True

    def __str__(self) -> str:
        return f"{self.who} is told “{self.text}”"


class EndOffer(Effect, frozen=True):
    """Done, if it was still open."""

    offer: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        vanish(g, still_open := self.offer.present(g, scope))
        g.touch()
        return bool(still_open)

    def __str__(self) -> str:
        return "the offer to pay ends"


class Unpaid(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        return bool(Named(_OFFER).present(g, scope))

    def __str__(self) -> str:
        return "they have not paid"


def _unless_paid(found: tuple[Effect, str], step: tuple[str, str], mana: str) -> Effect | None:
    what = found[0]
    who = getattr(what, "who", None) or getattr(what, "on", None)
    if not isinstance(who, Pronoun) or who.form != "player" or "X" in mana:
        return None
    due = Triggered(
        (Beginning("step", step=step[0], whose=who),),
        IfDone(EndOffer(Named(_OFFER)), what),
        Unpaid(),
        text=found[1],
    )
    return Seq((OfferToPay(who, f"You may pay {mana} before your next {step[1]}."), Later(due)))


def _offer(mana: str, step: str) -> tuple[Ability, ...]:
    in_time = Negated(During((step, "draft") if step == "draw" else (step,), yours=True))
    return (Activated((Mana(mana),), EndOffer(THIS), provided=in_time, special=True),)


qualified.add(
    "_ at the beginning of their next _ unless they pay _ before that [draw] step",
    Span(single),
    Span(one_of(_STEPS)),
    lex.mana,
    _unless_paid,
)
paragraph.add("you may pay _ before your next _ .", lex.mana, one_of(_STEPS), _offer)
action.add(
    "get(s) another _ counter", lex.counter_kind, lambda kind: PutCounters(kind, ONE, SUBJECT)
)
