"""Drives the real engine through its prompts, so that a rules test reads as a game."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps

from bot.cards.card import BASIC_LANDS, COLORS
from bot.engine.actions.zones import place
from bot.engine.prompts import Answer, Concede, Illegal, UseTool
from bot.engine.setup import Options, Setup
from bot.engine.stack.refusals import why_not
from bot.engine.state import Stops, is_seat
from bot.engine.turns import turn
from bot.engine.turns.steps import current_step
from bot.engine.visibility import kept_by
from bot.engine.world import PILES
from bot.formats import format_named
from bot.games import blank_game
from tests.support.cards import card_named

__all__ = ["Illegal", "Scenario", "Seat"]

DECLARATIONS = ("attack", "block")
MOST_TURNS = 20


@dataclass
class Seat:
    """Cards go by name, or are `Card`s made for the test."""

    hand: list = field(default_factory=list)
    battlefield: list = field(default_factory=list)
    library: list | None = None
    graveyard: list = field(default_factory=list)
    life: int | None = None
    team: object = None


@dataclass
class Permanent:
    power: int
    toughness: int
    tapped: bool
    damage: int
    counters: dict
    keywords: tuple
    types: tuple
    subtypes: tuple
    colors: str


def _card(name):
    return card_named(name) if isinstance(name, str) else name


def _split(name):
    """ "Soldier#2" is the second Soldier."""
    name, _, place = name.partition("#")
    return name, int(place or 1) - 1


def atomic(method):
    """A call that raises `Illegal` leaves everything as it was."""

    @wraps(method)
    def call(self, *args, **kwargs):
        g = getattr(self, "g", self)
        with g.all_or_nothing():
            result = method(self, *args, **kwargs)
        g.refuse_manual()
        return result

    return call


class Scenario:
    def __init__(self, format, start="main1", turn=2, options=None, manual=False, **seats):
        """With `manual`, manual abilities are part of the test instead of a failure."""
        self.manual = manual
        self.seats = [Player(self, number, name) for number, name in enumerate(seats)]
        for player in self.seats:
            setattr(self, player.label, player)
        self.game = self._deal(format, options or {}, list(seats.values()))
        self.answers = [[] for _ in seats]
        self.fresh = True  # nothing has been answered since this slot began
        self.first_of_step = True
        self._begin(start, turn)
        self.refuse_manual()

    def _deal(self, format, options, seats):
        info = format_named(format)
        labels = list(dict.fromkeys(seat.team for seat in seats))
        listed = [
            [
                *(
                    (zone, _card(n))
                    for zone in ("battlefield", "hand", "graveyard")
                    for n in getattr(seat, zone)
                ),
                *(
                    ("library", _card(n))
                    for n in (
                        ["Plains"] * 20 * (not info.packs) if seat.library is None else seat.library
                    )
                ),
            ]
            for seat in seats
        ]

        def from_pile(zone, card):
            return info.packs and zone != "library" and card.name in BASIC_LANDS

        setup = Setup(
            format,
            seed=1,
            libraries=tuple(
                tuple(c for zone, c in own if not from_pile(zone, c)) for own in listed
            ),
            teams=tuple(labels.index(seat.team) for seat in seats) if info.teams else (),
            options=Options(**options),
        )
        game = blank_game(setup, strict=True)
        index = len(PILES)
        for number, own in enumerate(listed):
            game.player(number).stops = Stops(always=True)
            if seats[number].life is not None:
                game.player(number).life = seats[number].life
            for zone, card in own:
                if from_pile(zone, card):
                    place(game, list(BASIC_LANDS).index(card.name), zone, number, "pile land")
                    continue
                obj = place(game, index, zone, number)
                if zone != "library":
                    game.state.keepers[index] = number
                if zone == "battlefield" and card.front.loyalty.isdigit():
                    obj.counters["loyalty"] = int(card.front.loyalty)
                index += 1
        return game

    def _begin(self, start, number):
        state = self.game.state
        state.turn = state.last_life_lost = number
        state.agenda = self.game.format.turns.agenda(self.game)
        turn.start_turn(self.game)
        if start == "main1":
            del state.agenda[: [slot.step for slot in state.agenda].index("main1")]
            state.stage = "priority"
        self._run()

    # Looking

    @property
    def active(self):
        return self.seats[self.game.state.active]

    @property
    def turn(self):
        return self.game.state.turn

    @property
    def stack(self):
        return [self.name_of(item) for item in reversed(self.game.state.stack)]

    @property
    def over(self):
        return self.game.outcome is not None

    @property
    def winners(self):
        return [self.seats[seat] for seat in self.game.outcome.winners] if self.over else []

    def name_of(self, thing):
        game = self.game
        obj = game.obj(thing)
        if obj.zone in ("battlefield", "stack"):
            return game.traits(thing).name or ("" if obj.face_down else game.name(thing))
        return game.card(obj.card).front.name

    def find(self, name, things):
        """The oldest of them with that name."""
        if isinstance(name, Player):
            return name.seat if name.seat in things else None
        name, place = _split(name)
        found = sorted(t for t in set(things) if not is_seat(t) and name in self._names(t))
        return found[place] if place < len(found) else None

    def _names(self, thing):
        obj = self.game.obj(thing)
        hidden = obj.face_down or obj.zone not in ("battlefield", "stack")
        if not hidden and "Room" not in self.game.traits(thing).subtypes:
            return [self.name_of(thing)]
        card = self.game.card(obj.card)
        return [self.name_of(thing), card.name, *(face.name for face in card.faces)]

    def card(self, name):
        thing = self.find(name, self.game.state.battlefield)
        assert thing is not None, f"{name} is not on the battlefield"
        obj, it = self.game.obj(thing), self.game.traits(thing)
        return Permanent(
            it.power,
            it.toughness,
            obj.tapped,
            obj.damage,
            dict(obj.counters),
            it.keywords,
            it.types,
            it.subtypes,
            it.colors,
        )

    def refuse_manual(self):
        game = self.game
        if not self.manual:
            assert not game.state.manual, f"a manual ability is due: {game.state.manual.text}"
            standing = [
                t for thing in game.state.battlefield for t in game.abilities(thing).reminders
            ]
            assert not standing, f"a manual ability is on the battlefield: {standing}"

    @contextmanager
    def all_or_nothing(self):
        game = self.game
        save, queued = game.save(), [list(queue) for queue in self.answers]
        place = self.fresh, self.first_of_step, self.paused
        try:
            yield
        except Illegal:
            self.fresh, self.first_of_step, self.paused = place
            self.answers = queued
            game.load(save, run=not self.paused)
            raise

    # Running

    def _run(self, wanted=lambda: False):
        """On to the next quiet prompt, answering other questions, but stop before a declaration."""
        game, state = self.game, self.game.state
        self.paused = False
        while not self.over:
            slot, stage = state.slot, state.stage
            more = game.advance(1)
            if state.slot is not slot:
                self.fresh = True
                self.first_of_step = (state.slot.step, state.slot.extra) != (slot.step, slot.extra)
            if game.is_acting:
                (prompt,) = (p for p in game.prompts.values() if p.kind not in _QUIET)
                game.submit(self._reply(prompt))
            elif not more:
                return
            elif (stage, state.stage) == ("begin", "declare") and self._declares(wanted):
                self.paused = not current_step(game).questions(game)
                if self.paused:
                    return

    def _declares(self, wanted):
        slot, combat = self.game.state.slot, self.game.state.combat
        attacked = combat and any(attack.defender == slot.seat for attack in combat.attacks)
        return slot.step == "attack" or (slot.step == "block" and (attacked or wanted()))

    def give(self, answer, wanted=lambda: False):
        self.fresh = False
        self.game.submit(answer)
        self._run(wanted)

    def _reply(self, prompt):
        """From the seat's queued answers, or else the first option."""
        queue = self.answers[prompt.seat]
        if prompt.kind == "text":
            return Answer(
                prompt.seat, prompt.id, text=self._take(queue, lambda a: isinstance(a, str)) or ""
            )
        if prompt.kind == "number":
            number = self._take(
                queue, lambda a: type(a) is int and prompt.least <= a <= prompt.most
            )
            return prompt.default_answer() if number is None else prompt.answer(number)
        if prompt.kind == "confirm" and prompt.purpose == "surveil":  # exploring
            said = self._take(queue, lambda a: a in ("top", "graveyard") or isinstance(a, bool))
            return prompt.answer(0 if said in ("graveyard", True) else 1)
        if prompt.kind == "confirm":
            said = self._take(queue, lambda answer: isinstance(answer, bool))
            return prompt.default_answer() if said is None else prompt.answer(0 if said else 1)
        if prompt.purpose == "trigger order":
            return prompt.default_answer()
        if prompt.purpose in ("scry", "surveil"):
            ends = ("top", "bottom" if prompt.purpose == "scry" else "graveyard")
            said = [self._take(queue, ends.__contains__) for _ in prompt.options]
            return prompt.answer(*(at for at, end in enumerate(said) if end == ends[1]))
        picks = []
        for answer in list(queue):
            pick = self.option_for(answer, prompt, picks)
            if pick is not None and len(picks) < prompt.most:
                picks.append(pick)
                queue.pop(next(at for at, queued in enumerate(queue) if queued is answer))
        if not picks and (prompt.default or prompt.purpose == "pay"):
            return prompt.default_answer()
        spare = [at for at in range(len(prompt.options)) if at not in picks]
        return prompt.answer(*picks, *spare[: max(max(prompt.least, 1) - len(picks), 0)])

    @staticmethod
    def _take(queue, fits):
        found = next((at for at, answer in enumerate(queue) if fits(answer)), None)
        return None if found is None else queue.pop(found)

    def option_for(self, answer, prompt, taken=()):
        options = {at: option for at, option in enumerate(prompt.options) if at not in taken}
        if isinstance(answer, bool):
            return None
        things = {o.thing: at for at, o in options.items() if o.thing is not None}
        if things and not isinstance(answer, int):
            return things.get(self.find(answer, list(things)))
        if isinstance(answer, int) and prompt.purpose not in ("mode", "option", "cost"):
            return None
        letters = {name: letter for letter, name in COLORS.items()}
        words = {str(answer), str(answer).lower(), letters.get(str(answer).lower())}
        for at, option in options.items():
            one_color = prompt.purpose == "mana" and "".join(set(option.value))
            if words & {option.value, option.label.lower(), one_color} - {None}:
                return at
        return None

    def move_on(self, wanted=lambda: False):
        """The least that lets the game go on: a pass, no attack, a Plains."""
        self.refuse_manual()
        if self.paused:
            self.fresh = False
            self._run(wanted)
            return
        prompts = {seat: p for seat, p in self.game.prompts.items() if not p.early}
        prompt = prompts.get(self.game.state.priority) or next(iter(prompts.values()))
        self.give(prompt.default_answer(), wanted)

    def skip_empty_declarations(self):
        while self.paused:
            self.move_on()

    def _at(self, step, seat):
        slot = self.game.state.slot
        if slot.step != ("draw" if step == "draft" and not self.game.format.turns.shared else step):
            return False
        return self.first_of_step if seat is None else slot.seat == seat.seat

    @atomic
    def run_to(self, step, seat=None):
        last_turn = self.turn + MOST_TURNS
        while not self.over and not (self.fresh and self._at(step, seat)):
            assert self.turn <= last_turn, f"{step} never came"
            self.move_on(lambda: self._at(step, seat))

    @atomic
    def next_turn(self):
        now = self.turn
        while not self.over and self.turn == now:
            self.move_on()
        self.run_to("main1")

    @atomic
    def resolve(self):
        self.skip_empty_declarations()
        while self.game.state.stack and not self.over and not self.game.state.manual:
            self.move_on()

    @atomic
    def resolve_top(self):
        self.skip_empty_declarations()
        top = self.game.state.stack[-1:]
        while top and top[0] in self.game.state.stack and not self.over:
            self.move_on()


_QUIET = ("priority", "draft", "pick", "attack", "block", "manual")


class Player:
    def __init__(self, g, seat, label):
        self.g, self.seat, self.label = g, seat, label

    def __repr__(self):
        return self.label

    @property
    def _state(self):
        return self.g.game.player(self.seat)

    def _names(self, things):
        return [self.g.name_of(thing) for thing in things]

    life = property(lambda self: self._state.life)
    alive = property(lambda self: self._state.alive)
    counters = property(lambda self: dict(self._state.counters))
    hand = property(lambda self: self._names(self._state.hand))
    library = property(lambda self: self._names(self._state.library))
    graveyard = property(lambda self: self._names(self._state.graveyard))
    exile = property(lambda self: self._names(self._state.exile))
    command = property(lambda self: self._names(self._state.command))
    battlefield = property(lambda self: self._names(self.g.game.controlled_by(self.seat)))
    keeps = property(lambda self: [card.front.name for card in kept_by(self.g.game, self.seat)])

    @property
    def territory(self):
        game = self.g.game
        creatures = filter(game.is_creature, game.state.battlefield)
        return self._names(t for t in creatures if game.obj(t).territory == self.seat)

    def will(self, *answers):
        self.g.answers[self.seat] += answers

    @atomic
    def concede(self):
        g = self.g
        place = g.game.state.slot, g.fresh
        g.give(Concede(self.seat), lambda: True)
        g.fresh = g.fresh or place == (g.game.state.slot, True)

    def _prompt(self, *kinds):
        prompt = self.g.game.prompts.get(self.seat)
        if not prompt or prompt.kind not in kinds:
            raise Illegal(f"{self} is not being asked to {kinds[0]}")
        return prompt

    # Plays

    def _with_priority(self):
        g, state = self.g, self.g.game.state
        g.skip_empty_declarations()
        if g.over or not self.alive or state.stage != "priority" or self.seat in state.passed:
            raise Illegal(f"{self} cannot get priority now")
        while state.priority != self.seat:
            g.move_on()
        return self._prompt("priority")

    def _make(self, kinds, name, targets=(), x=None, index=None, way=None):
        g, game = self.g, self.g.game
        prompt = self._with_priority()
        bare = _split(name)[0]
        options = [o for o in prompt.options if o.kind in kinds and index in (None, o.value)]
        if index is None:
            faces = {
                o: game.card(game.obj(o.thing).card).faces[int(o.value[0])].name for o in options
            }
            options = [
                o
                for o in options
                if faces[o] == bare or (o.value[2:] == "disturb" and bare in g._names(o.thing))
            ]
            options = [o for o in options if way in (None, o.value[2:])]
        thing = g.find(name, [option.thing for option in options])
        if thing is None:
            known = g.find(name, [*self._state.hand, *game.controlled_by(self.seat)])
            raise Illegal(why_not(game, self.seat, known) if known else f"{self} cannot use {name}")
        g.fresh = False
        game.submit(
            prompt.answer(
                next(at for at, o in enumerate(prompt.options) if o in options and o.thing == thing)
            )
        )
        self._finish_play(None if targets is None else list(targets), x)
        g._run()

    def _finish_play(self, targets, x):
        g, game = self.g, self.g.game
        moment = game.state.moment
        game.advance(1)
        while game.half_made:
            prompt = game.prompts[self.seat]
            if prompt.purpose == "x" and x is not None:
                answer = prompt.answer(x)
            elif prompt.purpose == "target" and targets is not None:
                answer = prompt.answer(*self._aim(prompt, targets))
            else:
                answer = g._reply(prompt)
            game.submit(answer)
        if game.state.moment == moment:
            raise Illegal("the play could not be finished")
        if targets:
            raise Illegal(f"{targets[0]} is not a legal target")
        casts = [item.scope for item in map(game.obj, game.state.stack[-1:]) if item.scope]
        if x is not None and casts and casts[0].x != x:
            raise Illegal(f"X cannot be {x}")

    def _aim(self, prompt, targets):
        picks = []
        while targets and len(picks) < prompt.most:
            named = isinstance(targets[0], str) and "#" in targets[0]
            pick = self.g.option_for(targets[0], prompt, () if named else picks)
            if pick is None:
                break
            picks.append(pick)
            targets.pop(0)
        if len(picks) < prompt.least and targets:
            raise Illegal(f"{targets[0]} is not a legal target")
        return picks if len(picks) >= prompt.least else prompt.default

    @atomic
    def play(self, land):
        self._make(("land",), land)

    @atomic
    def cast(self, name, targets=(), x=None, way=None):
        """`way` names another way to cast it, such as "morph", where the usual one is legal too.

        With `targets=None` the targets are questions like any other, for `will` to answer.
        """
        self._make(("cast",), name, targets, x, way=way)

    @atomic
    def activate(self, name, index=0, targets=(), x=None):
        self._make(("activate",), name, targets, x, str(index))

    @atomic
    def make_mana(self, name, index=0):
        """A mana ability that automatic payment leaves alone."""
        self._make(("mana",), name, index=str(index))

    @atomic
    def use(self, tool, *answers):
        """A manual tool, with the answers to its questions."""
        self.will(*answers)
        self.g.give(UseTool(self.seat, tool))

    @atomic
    def done(self):
        self.g.give(self._prompt("manual").default_answer())

    # The draft

    def _choose(self, prompt, kind, value=""):
        for at, option in enumerate(prompt.options):
            if (option.kind, option.value) == (kind, value):
                return self.g.give(prompt.answer(at))
        raise Illegal(f"{self} cannot {kind} {value}")

    @atomic
    def take_land(self, name, and_play=False):
        self._choose(self._prompt("draft"), "pile and play" if and_play else "pile", name)

    @atomic
    def look(self):
        if self._prompt("draft", "pick").kind == "draft":
            self._choose(self._prompt("draft"), "look")
        return self._names(option.thing for option in self._prompt("pick").options)

    @atomic
    def pick(self, *names):
        self.look()
        prompt, picks = self._prompt("pick"), []
        for name in names:
            picks.append(self.g.option_for(name, prompt, picks))
        if None in picks:
            raise Illegal(f"{names} are not all in the pack")
        self.g.give(prompt.answer(*picks))

    # Combat

    def _declare(self, step, wanted):
        g, game = self.g, self.g.game

        def there():
            return game.state.slot.step == step and game.state.slot.seat == self.seat

        now = g.turn
        while not (there() and game.state.stage == "declare"):
            ahead = any(
                (slot.step, slot.seat) == (step, self.seat) for slot in game.state.agenda[1:]
            )
            if g.over or g.turn != now or not ahead:
                raise Illegal(f"{self} has no {step} declaration to come")
            g.move_on(there)
        if g.paused and not wanted:
            return g.move_on()
        prompt, picks = self._prompt(step), []
        if any(option.things for option in prompt.options):
            return g.give(prompt.answer(*self._crowd_picks(prompt, wanted)))
        for kind, creature, target in wanted:
            options = [option for option in prompt.options if option.kind == kind]
            thing = self._which(creature, game.creatures_of(self.seat), [o.thing for o in options])
            attackers = [attack.attacker for attack in game.state.combat.attacks]
            aims = [option.target for option in options if option.thing == thing]
            aim = self._which(
                target, attackers if step == "block" else game.state.battlefield, aims
            )
            picks += [
                at
                for at, o in enumerate(prompt.options)
                if (o.kind, o.thing, o.target) == (kind, thing, aim)
            ]
        if len(picks) < len(wanted):
            raise Illegal(f"{self} cannot {step} like that")
        return g.give(prompt.answer(*picks))

    def _crowd_picks(self, prompt, wanted):
        """In a big fight alike creatures are one option, so any of them may be the one to block."""
        ours = [t for o in prompt.options for t in o.things or (o.thing,)]
        theirs = [t for o in prompt.options for t in o.targets or (o.target,)]
        parties = {}
        for _, creature, target in wanted:
            parties.setdefault(self.g.find(target, theirs), []).append(self.g.find(creature, ours))
        picks = []
        for attacker, party in parties.items():
            for joins, blocker in enumerate(party):
                fitting = [
                    at
                    for at, o in enumerate(prompt.options)
                    if blocker in (o.thing, *o.things) and attacker in (o.target, *o.targets)
                ]
                if not fitting:
                    raise Illegal(f"{self} cannot block like that")
                picks.append(fitting[-1 if joins else 0])
        return picks

    def _which(self, name, everything, legal):
        found = self.g.find(name, legal)
        return self.g.find(name, everything) if found is None and isinstance(name, str) else found

    @atomic
    def attack(self, attacks, moves=None):
        wanted = [("attack", *pair) for pair in attacks.items()]
        self._declare("attack", wanted + [("march", *pair) for pair in (moves or {}).items()])

    @atomic
    def block(self, blocks):
        self._declare("block", [("block", *pair) for pair in blocks.items()])
