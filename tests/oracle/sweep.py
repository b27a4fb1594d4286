"""Plays every automatic ability of a card in prepared games, and says which really happened.

`python -m tests.oracle.sweep [SET…]` prints the counts, and what could not be brought about.
"""

import sys
from collections import Counter
from functools import cache
from itertools import chain
from typing import NamedTuple

from msgspec import structs

from bot.cards.card import BASIC_LANDS, basic_land
from bot.engine import invariants, saves
from bot.engine.effects.control import ByHand, Modal
from bot.engine.payment import is_automatic
from bot.engine.printed import TURNS_OVER
from bot.engine.prompts import Illegal
from bot.engine.stacking import put_on_stack
from bot.engine.state import Scope, Stops
from bot.engine.words.abilities import (
    Activated,
    CastOnly,
    Enchant,
    ExtraCost,
    Keyword,
    OtherWay,
    Reminder,
    Spell,
    Triggered,
)
from bot.engine.words.node import holds_a, key
from bot.engine.words.statics import CostChange, Enters
from bot.engine.words.triggers import Beginning, When
from bot.engine.zones import place
from bot.games import blank_game
from bot.oracle import compile_face
from tests.oracle.trees import meaning
from tests.support.cards import load_set, shared_set_codes
from tests.support.made_up import card as made
from tests.support.made_up import creature, instant, sorcery
from tests.support.scenario import Scenario, Seat

ME, FOE = 0, 1
RAINBOW = "{W}{U}{B}{R}{G}"
MOST_ACTIONS = 400

# What makes a trigger fire. Each is put on the stack directly, aimed at what the trigger watches.
DEEDS = {
    "die": "Destroy target permanent.",
    "bounce": "Return target permanent to its owner's hand.",
    "flicker": "Exile target permanent, then return it to the battlefield.",
    "sacrifice": "Sacrifice target permanent.",
    "discard": "Discard your hand.",
    "mill": "Mill three cards.",
    "unbury": "Exile all graveyards.",
    "create": "Create a 1/1 white Soldier creature token and a Clue token.",
    "hurt": "~ deals 1 damage to any target.",
    "bite": "Target creature deals 1 damage to each creature and each player.",
    "tap": "Untap target permanent. Tap that permanent. Untap that permanent.",
    "counters": "Put a +1/+1 counter and a -1/-1 counter on target permanent.",
    "transform": "Transform target permanent. Transform that permanent.",
    "explore": "Target creature explores.",
    "draw": "Draw three cards.",
    "gain life": "You gain 3 life.",
    "lose life": "You lose 3 life.",
    "scry": "Scry 1.",
    "surveil": "Surveil 1.",
    # For the conditions that ask what has happened this turn.
    "history": (
        "You gain 5 life. ~ deals 2 damage to each opponent. "
        "Create a 1/1 white Soldier creature token, then sacrifice it."
    ),
}
TOOLS = made("Tools", "{9}", "Artifact", "\n".join(f"{{9}}: {text}" for text in DEEDS.values()))
EVERYTHING = made("Chimera", RAINBOW, "Legendary Artifact Creature — Beast", "Changeling", "5/5")
MIMIC = made("Mimic", "{1}", "Artifact Enchantment Creature — Clue", "Changeling\nDefender", "4/4")
FLIER = creature("Flier", "1/1", "Flying", "{W}", "Spirit")
RUNT = creature("Runt", "2/3", "", "{1}{G}", "Human")
CHARM = made("Charm", "{2}{U}", "Enchantment")
GEAR = made("Gear", "{1}", "Artifact — Equipment Food Clue Treasure")
SAGE = made("Sage", "{3}{B}", "Planeswalker — Sage", size="5")
TRICK = made("Trick", "{R}{U}", "Instant — Arcane", "Tap target creature.")
RITE = sorcery("Rite", "You gain 1 life.", "{B}")
WHEEL = instant("Wheel", "You gain 1 life.\nCycling {0}", "{G}")
FOREST = basic_land("Forest")


class Goal(NamedTuple):
    """One thing that should be seen to happen."""

    face: int
    ability: object
    mode: int | None = None
    rich: bool = False  # in the game that has a lot of everything

    def __str__(self):
        return self.ability.text + ("" if self.mode is None else f" (mode {self.mode})")


def abilities_of(card, face):
    return compile_face(card.faces[face], card.layout, False).all


def goals_of(card):
    """Keywords are left to their own tests, and to the combat that their creatures are put in."""
    for face in range(1 if card.layout in ("meld", "flip") else len(card.faces)):
        for ability in abilities_of(card, face):
            effect = getattr(ability, "effect", None)
            if isinstance(ability, Reminder | Keyword | Enchant) or isinstance(effect, ByHand):
                continue
            modal = effect and next(effect.own_parts(Modal), None)
            for mode in range(len(modal.modes)) if modal else [None]:
                yield Goal(face, ability, mode)


@cache
def _prepared(rich):
    """The set-up and saved state of a game with something of every kind in it."""
    dead = [EVERYTHING, RUNT, FLIER, FOREST, TRICK, RITE, *[MIMIC, TRICK, SAGE] * 2 * rich]
    spell = TRICK if rich else RITE  # an instant in hand has to be weighed at every priority
    more = [MIMIC] * 4 + [FOREST] * 2 if rich else []
    g = Scenario(
        "chieftains",
        A=Seat(
            battlefield=[EVERYTHING, FLIER, CHARM, GEAR, *map(basic_land, BASIC_LANDS), *more],
            hand=[EVERYTHING, spell, FOREST],
            graveyard=dead,
            life=60 if rich else 20,
            library=[RUNT, FOREST, TRICK],
        ),
        B=Seat(
            battlefield=[EVERYTHING, RUNT, SAGE, FOREST, *[FLIER, MIMIC] * rich],
            hand=[RUNT, spell],
            graveyard=dead if rich else [RUNT],
            library=[FLIER],
        ),
        C=Seat(library=[TOOLS]),
    )
    game = g.game
    tools = game.obj(game.player(2).library.pop())
    tools.zone, game.state.keepers[tools.card] = "exile", 2
    game.player(2).exile.append(tools.id)
    game.state.spells_last_turn = [2 * rich, 0, 0]
    for thing in game.state.battlefield if rich else ():
        if game.name(thing) == "Mimic":
            game.obj(thing).counters["+1/+1"] = 1
    for player in game.state.players:
        player.stops = Stops()
    return game.setup, saves.encode(game.state), tools.id


class Trial:
    """One prepared game, played until a goal has happened or there is no more to try."""

    def __init__(self, card, goal, zone, extras=(), mana=True):
        setup, state, self.tools = _prepared(goal.rich)
        libraries = (*setup.libraries[:-1], (*setup.libraries[-1], card, *extras))
        self.game = game = blank_game(structs.replace(setup, libraries=libraries), strict=True)
        game.adopt(saves.decode_state(state))
        self.state, self.goal, self.card = game.state, goal, card
        self.index = len(game.cards) - len(extras) - 1
        self.happened = set()
        self.player = ME  # who makes the plays
        self.aims_at_subject = False
        self.wanted = []  # tests for the plays to make, in order
        self.attackers = None  # a test for those who attack; None is nobody
        self.subject = self.put(self.index, zone)
        if zone == "battlefield":
            self._settle_in(game.obj(self.subject))
        for seat in (ME, FOE):
            game.player(seat).pool = "WUBRGC" * 4 * mana
        game.touch()

    def put(self, index, zone, seat=ME):
        self.state.keepers[index] = seat
        return place(self.game, index, zone, seat).id

    def _settle_in(self, obj):
        game = self.game
        obj.face = self.goal.face
        face = self.card.faces[obj.face]
        abilities = game.printed(obj.card, obj.face).abilities
        if "Planeswalker" in face.types:
            obj.counters["loyalty"] = 15
        if "Creature" in face.types:
            obj.counters["+1/+1"] = 1  # so that a 0/0 lives
        for part in self.goal.ability.walk():
            if getattr(part, "remove", False) and part.kind != "loyalty":
                (game.player(ME) if part.kind == "energy" else obj).counters[part.kind] = 9
        if abilities.enchant:
            obj.attached_to = next(iter(abilities.enchant.find(game, Scope(ME, obj.id))), None)
        elif "Equipment" in face.subtypes and getattr(self.goal.ability, "name", "") != "equip":
            obj.attached_to = game.creatures_of(ME)[0]

    def is_subject(self, thing):
        return thing is not None and self.game.obj(thing).card == self.index

    def do(self, deed, target=None, seat=ME):
        game = self.game
        ability = abilities_of(TOOLS, 0)[list(DEEDS).index(deed)]
        scope = Scope(seat, self.tools, targets={} if target is None else {1: [target]})
        put_on_stack(game, ability, ability.text, scope)

    def skip_to(self, step):
        agenda = self.game.format.turns.agenda(self.game)
        self.state.agenda = agenda[[slot.step for slot in agenda].index(step) :]
        self.state.stage = "begin"
        self.game.touch()

    def spell_on_the_stack(self, index, seat):
        game = self.game
        spell = game.obj(self.put(index, "stack", seat))
        spell.scope = Scope(seat, spell.id)
        if ability := game.abilities(spell.id).spell:
            spell.ability = game.keep(ability)
            spell.scope.targets = {1: game.creatures_of(ME)[:1]}

    def run(self, until=None):
        """Until the step `until` begins or, without one, until there is nothing left to play."""
        game, state = self.game, self.state
        state.settled = False
        game.player(self.player).stops = Stops(always=bool(self.wanted))
        for _ in range(MOST_ACTIONS):
            busy = state.stack or state.triggered or state.recorded or game.is_acting
            idle = state.settled and not busy
            over = state.slot.step == until if until else not self.wanted
            if game.outcome or state.manual or (idle and over):
                break
            if not game.advance(1) and game.prompts and not self._answer(idle and not until):
                break
            self._watch()
        return self

    def check(self):
        self.game.advance()
        invariants.check(self.game)

    def _watch(self):
        """Note what has resolved, and how each spell that did was cast."""
        game = self.game
        failed = {e.obj for e in game.events if e.kind == "fizzle" or e.word == "counter"}
        for thing, past in self.state.past.items():
            item, scope = past.obj, past.obj.scope
            if item.zone != "stack" or thing in failed or not self.is_subject(scope.source):
                continue
            if item.kind != "ability" or scope.times:
                self.happened |= {(item.ability, mode) for mode in scope.modes or [None]}
                self.happened |= {*scope.paid, ("cast", item.face)} if scope.paid else set()

        if self.state.manual and self.is_subject(self.state.manual.source):
            self.happened |= {*game.obj(self.state.manual.item).scope.paid}

    @property
    def succeeded(self):
        face, ability, mode, _ = self.goal
        if isinstance(ability, OtherWay | ExtraCost) and ability.name:
            return ability.name in self.happened
        if isinstance(ability, Spell | Activated | Triggered):
            return (key(ability), mode) in self.happened
        return ("cast", face) in self.happened or "in force" in self.happened

    def _answer(self, last_chance):
        game = self.game
        prompts = list(game.prompts.values())
        prompt = next((p for p in prompts if p.kind not in ("priority", "draft")), prompts[0])
        picks = self._picks(prompt)
        if prompt.kind == "priority" and picks is None and last_chance:
            return False
        try:
            game.submit(prompt.default_answer() if picks is None else prompt.answer(*picks))
        except Illegal:
            game.submit(prompt.default_answer())
        return True

    def _picks(self, prompt):
        options = list(enumerate(prompt.options))
        if prompt.kind == "priority":
            plays = [at for at, o in options if self.wanted and self.wanted[0](o)]
            if plays and prompt.seat == self.player:
                self.wanted.pop(0)
                self.game.player(self.player).stops = Stops(always=bool(self.wanted))
                return plays[:1]
        elif prompt.kind in ("attack", "block"):
            return self._fighters(prompt, options)
        elif prompt.kind == "number":
            return [min(max(2, prompt.least), prompt.most)]
        elif prompt.kind == "confirm":
            ability = self.goal.ability
            kicks = isinstance(ability, ExtraCost) or "kick" in ability.text
            return [int(prompt.purpose == "kicker" and (not kicks or "again" in prompt.text))]
        elif prompt.kind == "choose" and prompt.purpose != "pay":
            if prompt.purpose == "mode":
                options.sort(key=lambda pair: pair[1].value != str(self.goal.mode))
            else:  # what the card is meant for, and not the card itself
                options.sort(key=lambda pair: self._unfitness(pair[1].thing, prompt.intent))
            if prompt.purpose == "sacrifice":  # and not what was just targeted
                options.append(options.pop(0))
            return [at for at, _ in options[: min(max(prompt.least, 2), prompt.most)]]
        return None

    def _unfitness(self, thing, intent):
        if thing is None or self.aims_at_subject:
            return not self.is_subject(thing)
        return 2 * self.is_subject(thing) + (
            (self.game.controller(thing) == ME) == (intent == "harm")
        )

    def _fighters(self, prompt, options):
        chosen = {}
        for at, option in options:
            if prompt.kind == "block":
                host = self.game.obj(self.subject).attached_to
                if option.thing not in chosen or option.target in (self.subject, host):
                    chosen[option.thing] = at
            elif self.attackers and self.attackers(option) and option.target in (ME, FOE):
                chosen.setdefault((option.thing, option.kind), at)
        return list(chosen.values())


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
    way = goal.ability if isinstance(goal.ability, OtherWay) else None
    ways = [a for a in abilities_of(card, goal.face) if isinstance(a, OtherWay)]
    for one in [way] if way else [None, *ways[:1]]:
        yield from _at_every_time(
            lambda extras, one=one: Trial(card, goal, one.zone if one else "hand", extras),
            lambda trial, one=one: _casting(trial, one.name if one else ""),
        )


def _activations(card, goal):
    ability = goal.ability

    def make(extras):
        trial = Trial(card, goal, ability.zone, extras)
        obj = trial.game.obj(trial.subject)
        obj.face_down = ability.special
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


def _combats(card, goal, zone="battlefield"):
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
        elif not isinstance(trigger, When | Beginning):
            yield Trial(card, goal, ability.zone or "hand").run()
        elif isinstance(trigger, Beginning):
            yield from _steps(card, goal, {"draw": "draft"}.get(trigger.step, trigger.step))
        elif (
            trigger.kind in ("attack", "block", "blocked", "unblocked") or trigger.word == "combat"
        ):
            yield from _combats(card, goal, ability.zone or "hand")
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
    if _can_be_cast(card, goal.face) and holds_a(goal.ability, (Enters, CostChange)):
        next(_arrivals(card, goal))
    trial = next(_combats(card, goal))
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
    ability, ways = goal.ability, abilities_of(card, goal.face)
    if any(getattr(way, "when_told", False) and way.text == ability.text for way in ways):
        return _exilings(card, goal)
    if isinstance(ability, Spell) and not card.faces[goal.face].mana_cost:
        return chain(_casts(card, goal), _exilings(card, goal))
    if isinstance(ability, Spell | OtherWay | ExtraCost | CastOnly):
        return _casts(card, goal)
    if isinstance(ability, Activated):
        return (_payments if ability.mana and is_automatic(ability) else _activations)(card, goal)
    return (_triggerings if isinstance(ability, Triggered) else _standings)(card, goal)


def exercise(card, goal):
    """Whether it came about. The invariants are checked in the game where it did, or the last."""
    trial = None
    for trial in chain(trials(card, goal), trials(card, goal._replace(rich=True))):
        if trial.succeeded:
            break
    if trial:
        trial.check()
    return bool(trial and trial.succeeded)


def fights(card):
    """A creature's keywords, in attack and in defence."""
    for face in range(len(card.faces)):
        keywords = [a for a in abilities_of(card, face) if isinstance(a, Keyword)]
        if "Creature" in card.faces[face].types and keywords:
            yield Goal(face, keywords[0]), frozenset(keyword.name for keyword in keywords)


class Sweep:
    """Each ability is played once, however many cards have it."""

    def __init__(self):
        self.seen = {}
        self.faults = []

    def _once(self, what, card, goal, attempt):
        if what not in self.seen:
            try:
                self.seen[what] = attempt()
            except Exception as error:
                self.seen[what] = False
                self.faults.append((card.name, str(goal), error))
        return self.seen[what]

    def over(self, cards):
        """Each card's goals, with whether they came about."""
        found = []
        for card in {card.name: card for card in cards}.values():
            for goal in goals_of(card):
                what = meaning(goal.ability), goal.mode, card.faces[goal.face].types
                done = self._once(what, card, goal, lambda: exercise(card, goal))  # noqa: B023
                found.append((card, goal, done))
            for goal, keywords in fights(card):
                self._once(keywords, card, goal, lambda: self._fight(card, goal))  # noqa: B023
        return found

    @staticmethod
    def _fight(card, goal):
        for _, trial in zip(range(2), _combats(card, goal), strict=False):
            trial.check()
        return True


def main(codes):
    sweep, totals = Sweep(), Counter()
    for code in codes or ("starter", *shared_set_codes()):
        for card, goal, done in sweep.over(load_set(code).cards):
            totals[type(goal.ability).__name__, done] += 1
            if not done and codes:
                print(f"not reached: {card.name}: {goal}")
    for name, text, error in sweep.faults:
        print(f"FAULT: {name}: {text}: {error!r}")
    for kind in sorted({kind for kind, _ in totals}):
        print(f"{kind:10} {totals[kind, True]:6} exercised {totals[kind, False]:5} not reached")


if __name__ == "__main__":
    main(sys.argv[1:])
