"""The parties to damage that has yet to be dealt: from what source, and to whom."""

from bot.engine.state import Zone
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import Is, Not, Status
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import Condition, Filter, Site, Things, listed
from bot.engine.words.replacements import (
    Prevent,
    Replace,
    Would,
)
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    OPPONENTS,
    THIS,
    YOU,
    Any,
    Both,
    Chosen,
    Each,
    FromEvent,
    kinds_in,
)
from bot.oracle.grammar.groups import SPELL, all_of, narrowed, placed
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.references import ANY_TARGET, PLANESWALKERS, PLAYERS
from bot.oracle.grammar.rules import (
    adjective,
    any_player,
    objects,
    recipient,
    singular,
    tested,
)
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.marks import Pronoun, Said, here, unsaid
from bot.oracle.parser import Maybe, Rule, one_of, series

kind = one_of({"damage": "any", "combat damage": "combat", "noncombat damage": "noncombat"})
_WORDS = {"any": None, "combat": "combat", "noncombat": ""}


class AnyOfThem(Both, frozen=True):
    """They have one shield between them."""

    def works_in(self, site: Site) -> bool:
        """ "Prevent X of that damage" would be taken off the damage to each of them."""
        own = (it for it in site.parts if isinstance(it, Replace) and it.would.whom == self)
        return not any(isinstance(it.how, Prevent) and it.how.amount for it in own)

    def __str__(self) -> str:
        return listed(self.parts, "and/or")


party: Rule[Things] = Rule()
party.include(tested, any_player)
party.add(
    "_",
    recipient,
    lambda it: it if isinstance(it, Target) or getattr(it, "form", "") == "either" else None,
)
party.add("you and _", objects, lambda them: Both((YOU, them)))
party.add("_ a permanent or player", here, lambda at: Any(ANY_TARGET, at))
party.add("_ a creature or player", here, lambda at: Any(Union((CREATURES, PLAYERS)), at))
party.add("you and/or [one or more] _", objects, lambda them: AnyOfThem((YOU, them)))
party.add("_ and/or you", objects, lambda it: AnyOfThem((YOU, it)) if unsaid(it) == THIS else None)
party.add("_ any _", here, singular, lambda at, group: Any(group, at) if placed(group) else None)
_BATTLES = Objects("battlefield", (Is("Battle"),))
_kinds = one_of({
    "creature": CREATURES, "battle": _BATTLES, "planeswalker": PLANESWALKERS,
    "player": PLAYERS, "opponent": OPPONENTS,
})  # fmt: skip
party.add(
    "_ a|an _",
    here,
    series(_kinds, "or"),
    lambda at, kinds: (
        Any(Union(kinds), at) if len(kinds) > 2 or kinds == (PLAYERS, _BATTLES) else None
    ),
)
party.add(
    "_ or _",
    any_player,
    tested,
    lambda who, what: Both((who, what)) if isinstance(what, Any) else None,
)
dealt_to: Rule[Things] = Rule()
dealt_to.add("to _", party, lambda it: it)
dealt_to.add("to _ and to _", party, party, lambda a, b: Both((a, b)))
dealt_by: Rule[Things] = Rule()
dealt_by.add("by _", tested, lambda it: it)

# A source of your choice (CR 609.7a)
_SOURCE_ZONES: tuple[Zone, ...] = ("stack", "battlefield")
chosen_source: Rule[Things] = Rule()
chosen_source.add(
    "_ a|an _ source of your choice",
    here,
    Maybe(adjective),
    lambda at, kind: Chosen(
        Union(
            tuple(
                Objects(zone, (Not(Status("ability")), *filter(None, [kind])))
                for zone in _SOURCE_ZONES
            )
        ),
        label=at,
    ),
)
narrowing: Rule[Filter] = Rule()
narrowing.include(suffix, last_suffix)
chosen_source.add(
    "_ a source of your choice _",
    here,
    narrowing,
    lambda at, part: Chosen(
        Union(tuple(Objects(zone, (SPELL, part)) for zone in _SOURCE_ZONES)), label=at
    ),
)
chosen_source.add(
    "_ a|an _ of your choice _",
    here,
    singular,
    Maybe(narrowing),
    lambda at, group, part: (
        Chosen(narrowed(group, *filter(None, [part])), label=at) if placed(group) else None
    ),
)
sources: Rule[Things] = Rule()
sources.add("_ any _", here, singular, lambda at, group: Any(group, at))
sources.add(
    "_ and _",
    objects,
    objects,
    lambda a, b: Both((a, b)) if isinstance(a, Pronoun | Said) and isinstance(b, Each) else None,
)
sources.include(tested, chosen_source)


def damage(which: str, to: Things | None, by: Things | None) -> Would:
    return Would("damage", by, whom=to, word=_WORDS[which], provided=_still_fits(by))


def _still_fits(source: Things | None) -> Condition | None:
    """A chosen source is checked again as it would deal damage (CR 609.7b)."""
    kinds = kinds_in(source) if isinstance(source, Chosen) else []
    parts = tuple(part for kind in kinds[:1] for part in kind.parts if part != SPELL)
    return Matches(FromEvent("obj"), all_of(parts)) if parts else None
