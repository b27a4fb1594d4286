"""One card as one seat sees it. Callers decide whether the seat may see that zone at all."""

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import structs

from bot.cards.card import BASIC_LANDS
from bot.engine.characteristics import designations, face_down
from bot.engine.state import Obj
from bot.engine.views import CardView
from bot.engine.words.node import Things

if TYPE_CHECKING:
    from bot.engine.words.abilities import Abilities, Activated, Static, Triggered
    from bot.engine.words.statics import RuleName
    from bot.engine.world import World

_WARD = "pay the ward cost, "  # how the trigger's question begins
_SHORT_FOR_ONE = ("ward", "prowess", "protection from", "hexproof from")  # other ability

# These are shown whatever other party they name.
_OF_COMPANY: "tuple[RuleName, ...]" = (
    "attacks only in company",
    "blocks only in company",
    "attacks along with",
    "attacks within a limit",
)


def card_view(g: "World", thing: int, viewer: int | None) -> CardView:
    obj = g.obj(thing)
    if obj.kind == "ability" and obj.scope:
        return card_view(g, obj.scope.source, viewer)
    if g.meter:
        g.meter("card view", 1)
    traits, abilities = g.traits(thing), g.abilities(thing)
    index, face = obj.copy_of or (obj.card, obj.face)
    if g.casting and g.casting.card == thing:
        face = g.casting.face
    hidden = index < 0 or (obj.face_down and not face_down.may_look(g, thing, viewer))
    if obj.face_down and obj.zone == "exile" and not hidden and not g.casting:
        printed, abilities = g.printed(index, None)
        traits = structs.replace(printed, controller=traits.controller)
    card = None if hidden else g.card(index)
    creature = "Creature" in traits.types
    in_play = thing in g.board.abilities
    manual = abilities.manual
    if card and len(card.faces) > 1 and not in_play:
        faces = range(len(card.faces))
        manual = tuple(text for f in faces for text in g.printed(index, f).abilities.manual)
    if in_play and g.state.has_reminders:
        manual += tuple(
            dict.fromkeys(
                one.reminder for one in g.state.lasting if one.reminder and thing in one.things
            )
        )
    text = card.faces[face].text if card else ""
    if card and abilities.text is not None:
        text = abilities.text
    produces = _land_mana(traits.subtypes)
    # In parts, since a call with more than 15 keywords takes Python ten times as long.
    seen = CardView(
        thing,
        traits.name or _unnamed(g, obj),
        card,
        face=face,
        mana_cost=traits.mana_cost,
        mana_value=traits.mana_value,
        colors=traits.colors,
        supertypes=traits.supertypes,
        types=traits.types,
        subtypes=traits.subtypes,
        text=text,
        keywords=traits.keywords,
        power=traits.power if creature else None,
        toughness=traits.toughness if creature else None,
        manual=manual,
        produces=produces + abilities.produces if abilities.mana else produces,
    )
    seen = structs.replace(
        seen,
        owner=obj.owner,
        controller=traits.controller,
        territory=obj.territory,
        token=obj.kind == "token",
        face_down=obj.face_down,
        commander=obj.kind == "card"
        and not hidden
        and obj.card in [player.commander for player in g.state.players],
        tapped=obj.tapped,
        sick=in_play and creature and g.is_sick(thing),
        damage=obj.damage,
        counters=tuple(obj.counters.items()) if obj.counters else (),
        attached_to=obj.attached_to,
        rules=_rules(g, thing)
        if in_play and (g.board.rules or obj.frozen or obj.regenerations)
        else (),
        ward=_ward(abilities) if "ward" in traits.keywords else "",
        more_abilities=in_play and abilities.beyond_keywords and _does_more(abilities),
    )
    if g.state.combat and (attack := g.attack_by(thing)):
        seen = structs.replace(seen, attacking=attack.target, blocked=attack.blocked)
    if g.state.combat and creature and (blocking := _blocking(g, thing)):
        seen = structs.replace(seen, blocking=blocking)
    if obj.chosen or obj.note:
        seen = structs.replace(seen, chosen=obj.chosen, note=obj.note)
    if obj.marks or obj.values or obj.face_down:
        protector = obj.values.get(designations.PROTECTOR.name)
        seen = structs.replace(seen, labels=_labels(g, obj), protector=protector)
    return seen


@lru_cache(maxsize=1024)
def _ward(abilities: "Abilities") -> str:
    asked = (getattr(node, "question", "") for one in abilities.triggered for node in one.walk())
    return ", ".join(text.removeprefix(_WARD) for text in asked if text.startswith(_WARD))


@lru_cache(maxsize=1024)
def _does_more(abilities: "Abilities") -> bool:
    rest: tuple[Triggered | Activated | Static, ...] = (
        *abilities.triggered,
        *abilities.activated,
        *abilities.mana,
        *abilities.statics,
    )
    spelt_out = sum(word.startswith(_SHORT_FOR_ONE) for word in abilities.keywords)
    return sum(one.zone in ("battlefield", None) for one in rest) > spelt_out


def _unnamed(g: "World", obj: Obj) -> str:
    if obj.face_down:
        return "Face-down card"
    return "An effect" if obj.card < 0 else g.name(obj.id)


def _labels(g: "World", obj: Obj) -> tuple[str, ...]:
    how = face_down.profile_of(g, obj).name if obj.face_down else ""  # CR 708.6
    labels = designations.labels(g, obj.id)
    return (how, *labels) if how else labels


@lru_cache(maxsize=1024)
def _land_mana(subtypes: tuple[str, ...]) -> str:
    return "".join(BASIC_LANDS.get(subtype, "") for subtype in subtypes)


def _blocking(g: "World", thing: int) -> tuple[int, ...]:
    combat = g.state.combat
    if not combat or thing not in combat.blocking:
        return ()
    return tuple(attack.attacker for attack in combat.attacks if thing in attack.blockers)


def _subjects(g: "World") -> "dict[RuleName, set[int] | None]":
    """What the rules of each name are about. None if one goes by description."""
    memo = g.board.memo
    if "ruled" not in memo:
        memo["ruled"] = {
            name: {thing for rule, its in pairs for thing in rule.what.find(g, its)}
            if all(_is_listed(rule.what) and not its.moved for rule, its in pairs)
            else None
            for name, pairs in g.board.rules.items()
        }
    subjects: dict[RuleName, set[int] | None] = memo["ruled"]
    return subjects


def _is_listed(what: Things) -> bool:
    return what.is_particular or type(what).includes is Things.includes


def _rules(g: "World", thing: int) -> tuple[str, ...]:
    obj = g.obj(thing)
    likely = [name for name, about in _subjects(g).items() if about is None or thing in about]
    if not (likely or obj.frozen or obj.regenerations):
        return ()
    names: list[str] = [name for name in likely if g.ruled(thing, name)]
    names += [name for name in _OF_COMPANY if name in likely and g.rules(thing, name)]
    if obj.frozen or (
        "doesn't untap" in likely and g.ruled(thing, "doesn't untap", obj.controller)
    ):
        names.append("doesn't untap")
    if obj.regenerations:
        names.append("regenerates")
    return tuple(dict.fromkeys(names))
