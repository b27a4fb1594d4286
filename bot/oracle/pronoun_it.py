"""What "it" means."""

from bot.engine.effects.life import Damage
from bot.engine.effects.permanents import Attach
from bot.engine.effects.spells import CopySpell, Counter
from bot.engine.words.abilities import Spell
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.filters import (
    CastWith,
    Targeting,
    WasCast,
)
from bot.engine.words.node import Things, holds_a
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    CURRENT,
    THIS,
    Attacked,
    Both,
    Each,
    Targeted,
)
from bot.oracle.antecedents import (
    Path,
    Unbound,
    acts_on_permanents,
    last_of,
    stands_beside,
    strengthens,
)
from bot.oracle.joining import is_about_a_card
from bot.oracle.marks import Pronoun, Said, unsaid
from bot.oracle.mentions import Mention
from bot.oracle.referents import Referents


def meaning_of_it(within: Referents, before: list[Mention], path: Path) -> Things:
    parent = next(node for node in reversed(path) if not isinstance(node, Both))
    damage = next((node for node in reversed(path) if isinstance(node, Damage)), None)
    if damage and any(node is damage.amount for node in path):  # "damage equal to its power"
        source = damage.source
        if unsaid(source) != THIS or within.setting.is_creature:
            if isinstance(source, Each):
                return CURRENT
            again = (
                Targeted(source.slot)
                if isinstance(source, Target)
                else within.bind(source, (*path[:1], damage))
            )
            assert isinstance(again, Things)
            return again
    is_source = (
        isinstance(parent, Damage)
        and isinstance(parent.source, Pronoun)
        and all(parent.source.at > m.at for m in before)
    )
    found = [m for m in before if m.nouns - {"player"} and within.is_one(m, path)]
    found = [m for m in found if not m.incidental or m.in_trigger or "self" in m.nouns]
    found = [m for m in found if not stands_beside(parent, m)]
    onto_token = isinstance(parent, Attach) and getattr(parent.to, "noun", "") == "token"
    if onto_token:
        found = [m for m in found if m.verb != "create"]
    elif is_about_a_card(parent):
        found = [m for m in found if m.verb != "create" or "card" in m.nouns]
    if isinstance(parent, Counter | CopySpell):
        found = [m for m in found if "spell" in m.nouns or m.things == THIS]
        if any(m.trigger and m.trigger.kind == "target" and "spell" in m.nouns for m in found):
            found = [m for m in found if m.things != THIS]  # what is targeted is no spell
    elif acts_on_permanents(parent) or is_source:
        found = [
            m
            for m in found
            if ("permanent" in m.nouns or ("card" in m.nouns and within.arrives))
            and "lost" not in m.nouns
        ]
    test = next((node for node in reversed(path) if isinstance(node, Compared)), None)
    if test and any(isinstance(p, Said) and p.things == THIS for p in test.walk()):
        # Nothing is compared with itself.
        found = [m for m in found if "self" not in m.nouns] or found
    if isinstance(parent, Attacked):
        found = [m for m in found if m.trigger and m.trigger.kind == "attack"][:1] or found
    of_the_spell = isinstance(parent, Matches) and holds_a(
        parent.filter, (CastWith, WasCast, Targeting)
    )
    if (
        within.setting.is_spell
        and isinstance(within.ability, Spell)
        and not (is_source or of_the_spell)
    ):
        found = [m for m in found if "self" not in m.nouns]
    latest = last_of([m for m in found if not m.in_filter] or found)
    if is_source:  # "~ deals 2 damage to target creature. It deals 2 more to …"
        for earlier in within.ability.walk():
            if (
                isinstance(earlier, Damage)
                and earlier.to == latest.node
                and unsaid(earlier.source) == THIS
            ):
                return THIS
    rivals = [m for m in found if m.in_trigger and m.at != latest.at]
    if latest.in_trigger and rivals:
        if not (is_source or isinstance(parent, Modify | GameRule) or strengthens(parent)):
            raise Unbound
        latest = rivals[0]  # the subject of the trigger
    return within.refer(latest, None, path)
