"""Copies and tokens with a difference."""

from msgspec import structs

from bot.cards.card import BASIC_LANDS, Face
from bot.engine.effects.copying import BecomeCopy, copiable, excepting
from bot.engine.effects.spells import CopySpell
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Change, Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Num, Things
from bot.engine.words.targets import Target
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.copying import differs, excepted, exception
from bot.oracle.grammar.rules import action, duration, objects
from bot.oracle.grammar.sentences import body, plain
from bot.oracle.grammar.tokens import full
from bot.oracle.marks import SUBJECT, Pronoun
from bot.oracle.parser import Peek, sequence


class CopyExcept(CopySpell, frozen=True):
    """CR 707.9, 707.10."""

    change: Change = Change()

    async def resolve(self, g: World, scope: Scope) -> bool:
        first = g.state.next_id
        done = await super().resolve(g, scope)
        for copy in [g.obj(item) for item in g.state.stack if item >= first]:
            if copy.kind == "copy":
                copy.card, copy.face = copiable(g, copy.id, self.change)
                copy.copy_of = None
        g.touch()
        return done

    def __str__(self) -> str:
        return f"{super().__str__()}, {excepting(self.change)}"


def _copy_except(spell: Things, change: Change) -> Effect | None:
    on_stack = isinstance(spell, Pronoun) or (
        isinstance(spell, Target) and spell.zones() == {"stack"}
    )
    # Only what leaves its rules text alone, as that has been read for the stack already.
    return CopyExcept(spell, change=change) if on_stack and not change.text else None


# An "if" after the exception is about the exception alone.
_no_if = Peek(lambda text, at: text.words[at : at + 1] != ["if"] or None)
action.add("copy _ _ _", objects, excepted, _no_if, lambda it, change, _: _copy_except(it, change))
exception.add("the copy _", differs, lambda change: change)


def _legendary_creature(size: lex.Size, kinds: tuple[str, ...]) -> Change | None:
    if not (isinstance(size.power, Num) and isinstance(size.toughness, Num)):
        return None
    return Change(
        add_supertypes=("Legendary",),
        add_types=("Creature",),
        add_subtypes=kinds,
        base_power=size.power.number,
        base_toughness=size.toughness.number,
    )


differs.add(
    "is|'s a legendary _ _ creature in addition to its|his|her other types",
    lex.size,
    sequence(lex.subtype),
    _legendary_creature,
)


full.add(
    "colorless land token(s) named _ that is|are every basic land type",
    lex.name,
    lambda name: CreateToken(Face(name, "", (), ("Land",), tuple(BASIC_LANDS)), who=SUBJECT),
)
body.add(
    "_ , _",
    duration,
    plain,
    lambda until, what: (
        structs.replace(what, until=until)
        if isinstance(what, BecomeCopy) and what.until == "forever"
        else None
    ),
)
