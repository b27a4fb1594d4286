"""One face's rules text to its abilities. What is not wholly understood is left manual."""

import re
from functools import lru_cache

from msgspec import structs

from bot.cards.card import Card, Face
from bot.engine.characteristics.parts import Section
from bot.engine.costs.kinds import Spend
from bot.engine.effects.control import ByHand, May, Modal, OneOf
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Enchanting
from bot.engine.state import Change
from bot.engine.words.abilities import (
    Abilities,
    Activated,
    Enchant,
    Forced,
    Keyword,
    Reminder,
    Spell,
    Static,
    Triggered,
)
from bot.engine.words.amounts import X
from bot.engine.words.effect import Ability
from bot.engine.words.groups import Objects
from bot.engine.words.node import Node, rebuilt
from bot.engine.words.targets import Target
from bot.engine.words.ways import ExtraCost
from bot.oracle import grammar, manual, mechanics  # noqa: F401 - importing them fills in the rules
from bot.oracle.binding import only_meaning
from bot.oracle.finishing import costs_x
from bot.oracle.grammar.abilities import ability_word
from bot.oracle.grammar.rules import ability, effect
from bot.oracle.layouts import FACE_RULES, Heading, Line, split_heading
from bot.oracle.parser import Parser, TooTangled
from bot.oracle.referents import Setting
from bot.oracle.reminders import phrases, states  # noqa: F401 - likewise
from bot.oracle.reminders.definitions import GlossedText
from bot.oracle.reminders.glossary import glossary
from bot.oracle.text import SELF, Text, normalized, paragraphs

LONGEST = manual.LONGEST
# Cards of these layouts have rules of their own that the engine does not know.
_UNKNOWN_LAYOUTS = ("planar", "scheme", "vanguard")


def _read(
    rule: Parser[tuple[Ability, ...]], words: str, setting: Setting
) -> tuple[Ability, ...] | None:
    try:
        text = GlossedText(words, setting.glossary)
        return only_meaning(rule.whole(text), setting) if len(words) <= LONGEST else None
    except (TooTangled, RecursionError):
        return None


class _SpellText(Parser[tuple[Ability, ...]]):
    def parse(self, text: Text, at: int) -> list[tuple[tuple[Ability, ...], int]]:
        return [((Spell(found),), end) for found, end in effect.parse(text, at)]


def _without_ability_word(words: str) -> str:
    heading, dash, rest = words.partition(" — ")
    return rest if dash and ability_word.whole(Text(heading)) else words


def _works_for_a_spell(found: tuple[Ability, ...]) -> bool:
    """Whether these are abilities of the card, and not part of what it does as it resolves."""
    if any(isinstance(one, Keyword) for one in found):
        return True
    return not any(
        isinstance(a, Static | Triggered | Activated) and a.zone == "battlefield" for a in found
    )


@lru_cache(maxsize=8192)
def lines(face: Face, layout: str = "normal", forced: Forced = False) -> tuple[Line, ...]:
    is_spell = "Instant" in face.types or "Sorcery" in face.types
    is_creature = "Creature" in face.types or "Vehicle" in face.subtypes
    setting = Setting(is_spell, is_creature, "{X}" in face.mana_cost, glossary=glossary(face))
    kept, forced = (frozenset[str](), forced) if isinstance(forced, bool) else (forced, False)
    unknown = forced or layout in _UNKNOWN_LAYOUTS
    found: list[Line] = []
    instructions: list[str] = []
    band: Heading | None = None
    for text in paragraphs(face.text):
        heading, rest = (None, text) if unknown else split_heading(text, face)
        band = heading if heading and heading.runs_on else band
        if heading and not rest:
            found.append(_under(heading, Line(text, ()), opens=True))
            continue
        words = normalized(rest, face)
        read = _read(ability, words, setting) if kept.isdisjoint(text.split("\n")) else None
        if unknown and not any(isinstance(one, Enchant) for one in read or ()):
            read = None
        if read is not None and (not is_spell or _works_for_a_spell(read)):
            found.append(Line(text, read))
            setting = _after(read, setting)
        elif is_spell and re.search(r'[."]$', text):
            instructions.append(text)
            continue
        else:
            context = manual.Context(face.name, setting, trusted=not unknown)
            by_hand = manual.ability(words, context, comes_due=forced or not unknown)
            found.append(Line(text, by_hand, manual=True))
        if over := heading or band:
            found[-1] = _under(over, found[-1], opens=heading is not None)
    if instructions:
        words = "\n".join(_without_ability_word(normalized(text, face)) for text in instructions)
        unknown = unknown or not kept.isdisjoint("\n".join(instructions).split("\n"))
        read = None if unknown else _read(_SpellText(), words, setting)
        context = manual.Context(face.name, setting, trusted=not (unknown or found))
        abilities = read or (manual.spell(words, context),)
        found.append(Line("\n".join(instructions), abilities, manual=not read))
    as_read = found
    for rule in () if forced else FACE_RULES:
        ruled = rule(face, found)
        if not any(line.text in kept and not line.manual for line in ruled):
            found = ruled
    # A keyword has no stop.
    if any(line.manual and (line not in as_read or "." not in line.text) for line in found):
        found = [_after_refusal(line, line in as_read, face, setting) for line in found]
    return tuple(line._replace(abilities=_worded(line, face)) for line in found)


def _after_refusal(line: Line, unchanged: bool, face: Face, setting: Setting) -> Line:
    """A line that a mechanic has refused may be misread, so it gets no ready-made steps."""
    if unchanged:
        return line._replace(abilities=tuple(map(manual.doubting_costs, line.abilities)))
    context = manual.Context(face.name, setting, trusted=False, ready=False)
    words = "\n".join(normalized(text, face) for text in paragraphs(line.text))
    if line.abilities == (Spell(ByHand()),):
        return line._replace(abilities=(manual.spell(words, context),))
    if line.abilities == (Reminder(),):
        return line._replace(abilities=(manual.reminder(words, context),))
    return line


def _under(heading: Heading, line: Line, opens: bool) -> Line:
    """`opens` is whether this line is the one with the heading's words."""
    inside = (*heading.inside, *line.abilities) if opens else line.abilities
    sections = (Section(heading.condition, inside),) if inside else ()
    return line._replace(abilities=(*heading.always, *sections) if opens else sections)


def card_lines(card: Card) -> list[Line]:
    """`lines` is called as the engine calls it, so that reading a set fills the same cache."""
    faces = card.faces[:1] if card.layout == "meld" else card.faces
    return [line for face in faces for line in lines(face, card.layout, False)]


def _after(read: tuple[Ability, ...], setting: Setting) -> Setting:
    """An additional cost can give the rest of the text an X, or something to refer to."""
    costs = [cost for one in read if isinstance(one, ExtraCost) for cost in one.costs]
    turning_up = [one.costs for one in read if isinstance(one, Activated) and one.face_down]
    return setting._replace(
        spends=setting.spends + tuple(cost.verb for cost in costs if isinstance(cost, Spend)),
        has_x=setting.has_x
        or costs_x(tuple(costs))
        or any(X() in cost.walk() for cost in costs)
        or any(map(costs_x, turning_up)),
    )


def _worded(line: Line, face: Face) -> tuple[Ability, ...]:
    """With their printed words, and the card's name back in what players will be asked."""

    def named(words: str) -> str:
        return words.replace(SELF, face.name)

    def reword(node: Node) -> Node:
        node = rebuilt(node, reword)
        if isinstance(node, May):
            return structs.replace(node, question=named(node.question))
        if isinstance(change := getattr(node, "change", None), Change) and change.name:
            return structs.replace(node, change=structs.replace(change, name=named(change.name)))
        if isinstance(node, Modal | OneOf):
            return structs.replace(node, labels=tuple(map(named, node.labels)))
        return structs.replace(node, text=named(node.text)) if isinstance(node, Ability) else node

    keywords = [one.name for one in line.abilities if isinstance(one, Keyword)]
    worded, keyword = [], ""
    for one in line.abilities:
        keyword = one.name if isinstance(one, Keyword) else keyword
        text = keyword.capitalize() if len(keywords) > 1 and keyword else line.text
        if isinstance(one, Section):
            one = structs.replace(one, abilities=_worded(Line(text, one.abilities), face))
        worded.append(structs.replace(rebuilt(one, reword), text=text))
    return tuple(worded)


@lru_cache(maxsize=8192)
def compile_face(face: Face, layout: str = "normal", forced: Forced = False) -> Abilities:
    found = lines(face, layout, forced)
    abilities = tuple(one for line in found for one in line.abilities)
    if enchant := next((one for one in abilities if isinstance(one, Enchant)), None):  # CR 303.4a
        abilities += (Spell(Enchanting(Target(1, enchant.group), _is_curse(abilities))),)
    return Abilities(abilities, tuple(line.text for line in found if line.manual))


def _is_curse(abilities: tuple[Ability, ...]) -> bool:
    """Whether an Aura is one to put on an enemy's things."""
    parts = tuple(part for one in abilities if isinstance(one, Static) for part in one.parts)
    return Apply(parts).aim(Target(1, Objects(None))).intent == "harm"
