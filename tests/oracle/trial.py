"""A prepared game in which the sweep tries to bring one ability about."""

from functools import cache
from typing import NamedTuple

from msgspec import structs

from bot.cards.card import BASIC_LANDS, basic_land
from bot.engine import invariants, saves
from bot.engine.actions.zones import place
from bot.engine.prompts import Illegal
from bot.engine.stack.stacking import put_on_stack
from bot.engine.state import Scope, Stops
from bot.engine.words.abilities import Activated, Spell, Triggered
from bot.engine.words.node import key
from bot.engine.words.ways import ExtraCost, Way
from bot.games import blank_game
from bot.oracle import compile_face
from bot.oracle.mechanics.rooms import UNLOCKED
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
        if "Battle" in face.types:
            obj.counters["defense"] = 1
        if "Room" in face.subtypes and getattr(self.goal.ability, "name", "") != "unlock":
            UNLOCKED[obj.face].give(game, obj.id)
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
        if not game.is_acting:
            game._mark_quiet_point()  # or a save would replay from before the table was set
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
                self.happened |= {*scope.paid, ("cast", item.face)} if scope.cast else set()

        if self.state.manual and self.is_subject(self.state.manual.source):
            self.happened |= {*game.obj(self.state.manual.item).scope.paid}

    @property
    def succeeded(self):
        face, ability, mode, _ = self.goal
        if isinstance(ability, Way | ExtraCost) and ability.name:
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
