"""For each kind of ability, the trials that may bring it about, likeliest first."""

from itertools import chain

from msgspec import structs

from bot.engine.characteristics.printed import TURNS_OVER
from bot.engine.costs.payment import is_automatic
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, CastOnly, Spell, Triggered
from bot.engine.words.casting import CostChange
from bot.engine.words.node import key
from bot.engine.words.replacements import is_entering
from bot.engine.words.triggers import Beginning, When
from bot.engine.words.ways import ExtraCost, Way
from tests.oracle.trial import (
    CHARM,
    DEEDS,
    EVERYTHING,
    FOE,
    FOREST,
    GEAR,
    ME,
    RITE,
    TRICK,
    WHEEL,
    Goal,
    Trial,
    abilities_of,
)


def _casting(trial, way=""):
    face = getattr(trial.goal.ability, "face", 0) or trial.goal.face
    value = f"{face} {way}".strip()
    return lambda o: o.kind in ("cast", "land") and trial.is_subject(o.thing) and o.value == value


def _at_every_time(make, play):
    """In a quiet main phase, then with spells to answer, in combat, and in the upkeep."""
    trial = make(())
    trial.wanted = [play(trial)]
    yield trial.run()
    trial = make((EVERYTHING, TRICK, TRICK))
    trial.do("history")
    trial.run()
    for offset, seat in ((1, FOE), (2, FOE), (3, ME)):
        trial.spell_on_the_stack(trial.index + offset, seat)
    trial.wanted = [play(trial)]
    yield trial.run()
    for attacker in (ME, FOE):
        yield _with_mana(make(()), play, "begin combat", "end", attacker)
    yield _with_mana(make(()), play, "upkeep", "draft", None)


def _with_mana(trial, play, first, last, attacker):
    trial.skip_to(first)
    trial.wanted = [play(trial)]
    trial.attackers = lambda option: trial.game.controller(option.thing) == attacker
    for step in dict.fromkeys(slot.step for slot in trial.state.agenda):
        if step == last or trial.succeeded:
            break
        trial.run(step)
        trial.game.player(ME).pool = "WUBRGC" * 4
        trial.game.touch()
    return trial.run(last)


def _casts(card, goal):
    way = goal.ability if isinstance(goal.ability, Way) else None
    ways = [a for a in abilities_of(card, goal.face) if isinstance(a, Way)]
    for one in [way] if way else [None, *ways[:1]]:
        yield from _at_every_time(
            lambda extras, one=one: Trial(card, goal, (one and one.zone) or "hand", extras),
            lambda trial, one=one: _casting(trial, one.name if one else ""),
        )


def _activations(card, goal):
    ability = goal.ability

    def make(extras):
        trial = Trial(card, goal, ability.zone, extras)
        obj = trial.game.obj(trial.subject)
        obj.face_down = ability.face_down
        obj.tapped = any(getattr(cost, "untap", False) for cost in ability.costs)
        return trial

    def play(trial):
        return lambda o: (
            trial.is_subject(o.thing)
            and o.effect == ability.effect
            and o.label.endswith(ability.text)
        )

    for trial in _at_every_time(make, play):
        if (ability.mana or ability.special) and not trial.wanted and not trial.state.dead_ends:
            trial.happened.add((key(ability), None))  # these do not use the stack
        yield trial


def _payments(card, goal):
    """The card is the only source of mana for a spell."""
    for letter in goal.ability.effect.produces()[:1] or "1":
        pebble = structs.replace(EVERYTHING.front, name="Pebble", mana_cost=f"{{{letter}}}")
        pebble = structs.replace(EVERYTHING, name="Pebble", faces=(pebble,))
        trial = Trial(card, goal, "battlefield", [pebble], mana=False)
        game = trial.game
        game.obj(trial.subject).chosen = "G"
        for thing in game.state.battlefield:
            game.obj(thing).tapped = thing != trial.subject
        spell = trial.put(trial.index + 1, "hand")
        trial.wanted = [lambda option, spell=spell: option.thing == spell]
        if not trial.run().game.exists(spell):
            trial.happened.add((key(goal.ability), None))
        yield trial


def combats(card, goal, zone="battlefield"):
    """All attack; it attacks alone; it is unblocked; its controller is attacked."""
    for attacker, alone, unblocked in ((ME, 0, 0), (FOE, 0, 0), (ME, 1, 1), (ME, 0, 1)):
        trial = Trial(card, goal, zone)
        game = trial.game
        if {"Land", "Vehicle"} & {*card.front.types, *card.front.subtypes}:  # animate it
            trial.wanted = [lambda o, t=trial: o.kind == "activate" and t.is_subject(o.thing)]
            trial.run().wanted = []
        one = game.obj(trial.subject).attached_to or trial.subject
        one = one if game.is_creature(one) else game.creatures_of(ME)[0]
        for thing in game.creatures_of(FOE):
            game.obj(thing).tapped = bool(unblocked)
        trial.attackers = lambda o, game=game, seat=attacker, only=one * alone: (
            game.controller(o.thing) == seat and only in (0, o.thing)
        )
        trial.skip_to("begin combat")
        yield trial.run("main2")


_MOVES = {"sacrifice": "sacrifice", "discard": "discard", "create": "create"}
_ORIGINS = {"library": "mill", "graveyard": "unbury", "hand": "discard"}


def _deed_for(trigger):
    if trigger.kind == "move":
        by_zone = {"battlefield": "flicker", "graveyard": "die"}.get(trigger.dest, "bounce")
        return _MOVES.get(trigger.word) or _ORIGINS.get(trigger.origin) or by_zone
    if trigger.kind == "damage":
        return "bite" if trigger.what else "hurt"
    return {"untap": "tap", "target": "tap"}.get(trigger.kind, trigger.kind)


def _provocations(card, goal, trigger):
    zone = goal.ability.zone or {"discard": "hand", "mill": "library"}.get(
        _deed_for(trigger), "hand"
    )
    deed = _deed_for(trigger)
    for seat, order in ((ME, reversed), (ME, iter), (FOE, iter)):
        trial = Trial(card, goal, zone)
        game = trial.game
        words = trigger.whom if deed == "hurt" else trigger.what
        things = [*order(game.state.battlefield), ME, FOE]
        scope = Scope(ME, trial.subject)
        target = next((t for t in things if not words or words.includes(game, t, scope)), None)
        if "arget" in DEEDS[deed] and target is None:
            return
        trial.do(deed, target if "arget" in DEEDS[deed] else None, seat)
        if goal.ability.condition:
            trial.do("history")
        yield trial.run()


def _plays_for(card, goal, trigger):
    """Casting, cycling and playing other cards, and aiming at this one."""
    extras = (TRICK, EVERYTHING, RITE, WHEEL, FOREST, CHARM, GEAR)
    trial = Trial(card, goal, goal.ability.zone or "hand", extras)
    cards = [trial.put(trial.index + 1 + at, "hand") for at in range(len(extras))]
    kinds = {"cycle": "activate", "land": "land"}.get(trigger.kind, "cast")
    trial.aims_at_subject = True
    for thing in cards if goal.ability.zone else [trial.subject]:
        if not trial.succeeded:
            trial.game.player(ME).pool = "WUBRGC" * 4
            trial.wanted = [lambda o, thing=thing: o.kind == kinds and o.thing == thing]
            trial.run()
    yield trial
    trial = Trial(card, goal, goal.ability.zone or "hand", extras)
    game = trial.game
    for at in range(len(extras)):
        trial.put(trial.index + 1 + at, "hand", FOE)
    trial.state.agenda.pop(0)
    trial.state.priority = FOE
    trial.player = FOE
    trial.aims_at_subject = True
    for spell in list(game.player(FOE).hand):
        if not trial.succeeded:
            trial.wanted = [lambda option, spell=spell: option.thing == spell]
            trial.run()
    yield trial


def _steps(card, goal, step):
    for with_history in (False, True):
        trial = Trial(card, goal, goal.ability.zone or "hand")
        if with_history:
            trial.do("history")
            trial.run()
        trial.skip_to(step)
        steps = [*dict.fromkeys(slot.step for slot in trial.state.agenda), "untap"]
        yield trial.run(steps[1] if step != "end" else "upkeep")


def _triggerings(card, goal):
    ability = goal.ability
    for trigger in ability.triggers:
        if ability.chapter:
            trial = Trial(card, goal, "battlefield")
            trial.game.obj(trial.subject).counters["lore"] = ability.chapter - 1
            trial.skip_to("main1")
            yield trial.run("begin combat")
        elif "unlock this door" in ability.text:
            yield from _arrivals(card, goal)
        elif "is defeated" in ability.text:
            trial = Trial(card, goal, "battlefield")
            trial.run().do("hurt", trial.subject)
            yield trial.run()
        elif not isinstance(trigger, When | Beginning):
            yield Trial(card, goal, ability.zone or "hand").run()
        elif isinstance(trigger, Beginning):
            yield from _steps(card, goal, {"draw": "draft"}.get(trigger.step, trigger.step))
        elif (
            trigger.kind in ("attack", "block", "blocked", "unblocked") or trigger.word == "combat"
        ):
            yield from combats(card, goal, ability.zone or "hand")
        elif trigger.kind in ("cast", "cycle", "land", "target"):
            yield from _plays_for(card, goal, trigger)
        elif trigger.kind == "turn up":
            for unmorph in abilities_of(card, 0):
                if getattr(unmorph, "special", False):
                    trial = next(_activations(card, Goal(0, unmorph)))
                    trial.goal = goal
                    yield trial
        else:
            if trigger.dest == "battlefield" and _can_be_cast(card, goal.face):
                yield from _arrivals(card, goal)
            if _deed_for(trigger) in DEEDS:
                yield from _provocations(card, goal, trigger)
    if ability.condition and "attacked" in ability.text:
        trial = Trial(card, goal, "hand" if "enters" in ability.text else "battlefield")
        trial.attackers = lambda option: trial.game.controller(option.thing) == ME
        trial.skip_to("begin combat")
        trial.run("main2").game.player(ME).pool = "WUBRGC" * 4
        trial.wanted = [_casting(trial)]
        yield trial.run("upkeep")


def _can_be_cast(card, face):
    return not face or card.layout not in TURNS_OVER or card.layout == "modal_dfc"


def _arrivals(card, goal):
    trial = Trial(card, goal, "hand")
    if getattr(goal.ability, "condition", None):
        trial.do("history")
    trial.wanted = [_casting(trial)]
    yield trial.run()


def _standings(card, goal):
    """It stands through a combat, and is played too if the ability is about that."""
    if {"Instant", "Sorcery"} & {*card.faces[goal.face].types}:
        yield from _casts(card, goal)
        return
    if _can_be_cast(card, goal.face) and any(
        is_entering(part) or isinstance(part, CostChange) for part in goal.ability.walk()
    ):
        next(_arrivals(card, goal))
    trial = next(combats(card, goal))
    trial.happened.add("in force")
    yield trial


def _exilings(card, goal):
    """It is suspended and its time runs out, or else it is discarded for its madness."""
    trial = Trial(card, goal, "hand")
    game = trial.game
    suspends = [a for a in abilities_of(card, 0) if isinstance(a, Activated) and a.special]
    if not suspends:
        trial.do("discard")
        yield trial.run()
        return
    trial.wanted = [lambda option: option.kind == "activate" and trial.is_subject(option.thing)]
    for thing in filter(trial.is_subject, trial.run().game.player(ME).exile):
        game.obj(thing).counters["time"] = 1
        trial.happened.add((key(suspends[0]), None))
    trial.skip_to("upkeep")
    yield trial.run("draft")


def trials(card, goal):
    ability = goal.ability
    if ability.text.startswith(("Suspend", "Madness")):
        return _exilings(card, goal)
    if isinstance(ability, Spell) and not card.faces[goal.face].mana_cost:
        return chain(_casts(card, goal), _exilings(card, goal))
    if isinstance(ability, Spell | Way | ExtraCost | CastOnly):
        return _casts(card, goal)
    if isinstance(ability, Activated):
        return (_payments if ability.mana and is_automatic(ability) else _activations)(card, goal)
    return (_triggerings if isinstance(ability, Triggered) else _standings)(card, goal)
