"""One three-player table, and a short way to say what is done at it and what comes of that.

A case is some steps, then everything that they change:

    (cast("Destroy target creature.", "Ogre"), "Ogre in graveyard")

A step's further arguments answer its questions: targets, modes, "may". "B:Bird" is B's answer.
Every card has a name of its own, and whatever a case does not list must be as it was.
A case that begins with MANUAL expects its text to be left to the players. Its steps say how it
has to play on the day that it is read.
"""

from collections import Counter

import pytest

from bot.cards.card import BASIC_LANDS, Card, basic_land
from bot.engine import invariants
from bot.engine.visibility import view
from bot.games import blank_game
from bot.oracle import manual_abilities
from tests.support.made_up import card, creature, instant
from tests.support.scenario import Illegal, Scenario, Seat

SEATS = "ABC"
MANUAL = object()
SHARED, ORDINARY = "chieftains", "teams"
_CARDS = {
    "A": {
        "battlefield": [
            creature("Bear", "2/2", cost="{1}{G}", kind="Bear"),
            creature("Knight", "3/3", cost="{1}{W}{W}", kind="Human Knight"),
            card("Relic", "{2}", "Artifact"),
            *map(basic_land, BASIC_LANDS),
        ],
        "hand": [
            creature("Cub", "1/1", cost="{G}", kind="Bear"),
            instant("Trick", "Scry 1.", "{U}"),
        ],
        "graveyard": [
            creature("Ghost", "3/1", cost="{1}{W}", kind="Spirit"),
            card("Echo", "{2}{R}", "Sorcery", "You gain 7 life."),
        ],
        "library": [
            creature("First", "1/4", cost="{3}{U}", kind="Elf"),
            card("Second", "", "Land"),
            instant("Third", "You gain 3 life.", "{W}"),
            card("Fourth", "{1}", "Artifact"),
        ],
    },
    "B": {
        "battlefield": [
            creature("Ogre", "4/4", cost="{3}{R}", kind="Ogre Warrior"),
            creature("Bird", "1/1", "Flying", "{U}", "Bird"),
            card("Charm", "{2}{B}", "Enchantment"),
            card("Bog", "", "Land — Swamp"),
        ],
        "hand": [creature("Imp", "2/1", cost="{B}", kind="Imp"), card("Cave", "", "Land")],
        "graveyard": [creature("Zombie", "2/3", cost="{2}{B}", kind="Zombie")],
        "library": [creature("Rat", "1/1", cost="{B}", kind="Rat"), card("Pit", "", "Land")],
    },
    "C": {
        "battlefield": [
            card("Golem", "{5}", "Artifact Creature — Golem", size="1/5"),
            card("Sage", "{2}{U}{B}", "Legendary Planeswalker — Jace", size="4"),
        ],
        "hand": [creature("Elk", "3/3", cost="{2}{G}", kind="Elk")],
        "graveyard": [],
        "library": [creature("Owl", "1/2", cost="{U}", kind="Bird")],
    },
}


class Step:
    """`cards` are (seat, zone, card) to start the game with."""

    def __init__(self, label, act=None, cards=(), answers=(), by="A"):
        self.label, self.act, self.cards = label, act, list(cards)
        self.answers, self.by = answers, by

    def __call__(self, g):
        for answer in self.answers:
            seat = self.by
            if isinstance(answer, str) and answer[:2] in ("A:", "B:", "C:"):
                seat, answer = answer[0], answer[2:]
                answer = {"yes": True, "no": False}.get(answer, answer)
            getattr(g, seat).will(_seat_or(g, answer))
        if self.act:
            self.act(g, getattr(g, self.by))


def _seat_or(g, answer):
    return getattr(g, answer) if answer in tuple(SEATS) else answer


def _made(it, name, line, size, cost):
    if isinstance(it, Card):
        return it
    size = size if size and ("Creature" in line or size != "2/2") else ""
    return card(name, cost, line, it.replace("~", name), size)


def has(
    text,
    line="Creature — Beast",
    size="2/2",
    *,
    name="Hero",
    by="A",
    zone="battlefield",
    cost="{0}",
):
    """A card that is there from the start. `text` may also be a whole card."""
    it = _made(text, name, line, size, cost)
    return Step(it.front.text, cards=[(by, zone, it)])


def cast(
    text,
    *answers,
    line="Instant",
    size="2/2",
    name="Spell",
    cost="{0}",
    by="A",
    x=None,
    way=None,
    wait=False,
):
    """Cast a new card and, unless `wait`, let the whole stack resolve."""
    it = _made(text, name, line, size, cost)
    step = play(it.front.name, *answers, by=by, x=x, way=way, wait=wait)
    step.label, step.cards = it.front.text, [(by, "hand", it)]
    return step


def enters(text, *answers, line="Creature — Beast", name="Hero", **details):
    return cast(text, *answers, line=line, name=name, **details)


def aura(text, *answers, on="creature", **details):
    details = {"line": "Enchantment — Aura", "name": "Aura", **details}
    return cast(f"Enchant {on}\n{text}", *answers, **details)


def respond(text, *answers, by="B", **details):
    return cast(text, *answers, by=by, **{"name": "Reply", **details})


def then(text, *answers, **details):
    return cast(text, *answers, **{"name": "Sequel", **details})


def play(name, *answers, by="A", x=None, way=None, wait=False):
    """Cast a card that the game already has."""

    def act(g, seat):
        seat.cast(name, None, x, way)
        if not wait:
            g.resolve()

    return Step(f"cast {name}", act, answers=answers, by=by)


def use(*answers, name="Hero", index=0, by="A", x=None, wait=False):
    def act(g, seat):
        seat.activate(name, index, None, x)
        if not wait:
            g.resolve()

    return Step(f"use {name}", act, answers=answers, by=by)


def land(name, by="A"):
    return Step(f"play {name}", lambda g, seat: (seat.play(name), g.resolve()), by=by)


def attack(*answers, by="A", wait=False, **attacks):
    def act(g, seat):
        seat.attack({name: _seat_or(g, whom) for name, whom in attacks.items()})
        if not wait:
            g.resolve()

    return Step("attack", act, answers=answers, by=by)


def block(*answers, by="B", **blocks):
    return Step("block", lambda g, seat: (seat.block(blocks), g.resolve()), answers=answers, by=by)


def until(step, *answers, seat=None):
    """Go on to that step, and let its triggers resolve."""

    def act(g, _):
        g.run_to(step, seat and getattr(g, seat))
        g.resolve()

    return Step(f"until {step}", act, answers=answers)


def refused(step):
    def act(g, _):
        with pytest.raises(Illegal):
            step(g)
        g.answers = [[] for _ in SEATS]

    return Step(step.label, act, step.cards)


def aimed(name, *targets, by="A"):
    """Cast a card at exactly these targets: answers that do not fit would be passed over."""

    def act(g, seat):
        seat.cast(name, [_seat_or(g, target) for target in targets])
        g.resolve()

    return Step(f"cast {name}", act, by=by)


def holds(test):
    """For what the list of changes does not tell."""

    def act(g, _):
        assert test(g)

    return Step("", act)


def shows(name, *labels):
    """What an onlooker reads on a seat or a permanent."""

    def act(g, _):
        seen = view(g.game, None)
        if name in tuple(SEATS):
            assert seen.seats[SEATS.index(name)].labels == labels
        else:
            assert seen.permanent(g.find(name, g.game.state.battlefield)).labels == labels

    return Step("", act)


RESOLVE_TOP = Step("resolve one", lambda g, _: g.resolve_top())
RESOLVE = Step("resolve", lambda g, _: g.resolve())
FIGHT = until("main2")
END = until("end")
NEXT_TURN = Step("next turn", lambda g, _: (g.next_turn(), g.resolve()))


def _to_own_upkeep(g, _):
    now = g.turn
    while g.turn == now or g.A.seat not in g.game.step_players():
        g.move_on()
        g.run_to("upkeep")


# A's next, in either kind of turn. What is drawn on the way is Plains.
OWN_UPKEEP = Step(
    "own upkeep", _to_own_upkeep, [(s, "library", basic_land("Plains")) for s in SEATS]
)
OWN_TURN = Step(
    "own turn",
    lambda g, _: (g.next_turn(), g.run_to("main1", g.A), g.resolve()),
    OWN_UPKEEP.cards,
)


def _look(g, obj):
    """What can be seen of a permanent."""
    traits = g.game.traits(obj.id)
    host = obj.attached_to
    return _description(traits) | {
        "tapped": "tapped" if obj.tapped else "untapped",
        "damage": f"{obj.damage} damage",
        "host": "on "
        + ("nothing" if host is None else SEATS[host] if host < 3 else g.name_of(host)),
        **{f"counter {kind}": f"{count} {kind}" for kind, count in obj.counters.items()},
    }


def _description(traits):
    return {
        "name": f"named {traits.name or 'nothing'}",
        "size": f"{traits.power}/{traits.toughness}" if "Creature" in traits.types else "",
        "types": "is "
        + " ".join(sorted(traits.supertypes + traits.types) + sorted(traits.subtypes)),
        "colors": f"is {traits.colors or 'colorless'}",
        **{f"keyword {word}": f"has {word}" for word in traits.keywords},
    }


def _as_printed(g, obj):
    blank = {"tapped": "untapped", "damage": "0 damage", "host": "on nothing"}
    return _description(g.game.printed(obj.card, 0).traits) | blank


def _snapshot(g):
    cards, others = {}, []
    for obj in g.game.state.objects.values():
        name = g.game.card(obj.card).front.name if obj.card >= 0 else ""
        there = obj.zone == "battlefield"
        where = f"under {SEATS[g.game.controller(obj.id)]}" if there else f"in {obj.zone}"
        basic = name in BASIC_LANDS and obj.kind != "token"
        if obj.kind == "card" and not (basic and not g.game.format.turns.shared):
            cards[name] = where, _look(g, obj) if there else None, _as_printed(g, obj)
        elif obj.kind == "token":
            look, printed = _look(g, obj), _as_printed(g, obj)
            details = [look["size"], name, *_differences({**printed, "size": look["size"]}, look)]
            others.append(f"{where[-1]} gets " + " ".join(filter(None, details)))
        elif basic and obj.zone != "library":
            others.append(f"{SEATS[obj.owner]} {name} {'in play' if there else where}")
            others += [f"{SEATS[obj.owner]} taps a land"] * obj.tapped
    for seat in g.seats:
        others += [f"{seat} at {seat.life}" if seat.alive else f"{seat} out"]
        others += [f"{seat} {count} {kind}" for kind, count in seat.counters.items()]
        player = g.game.player(seat.seat)
        pool = "".join(sorted([*player.pool, *(held.mana for held in player.held)]))
        others += [f"{seat} floats {pool}"] * bool(pool)
    return cards, Counter(others)


def _differences(before, after):
    found = [fact for part, fact in after.items() if fact and before.get(part) != fact]
    for part in sorted(before.keys() - after.keys()):
        kind, _, word = part.partition(" ")
        found.append(f"lacks {word}" if kind == "keyword" else f"0 {word}")
    return found


_PLAIN_SPELLS = ("Spell", "Reply", "Sequel")


def _changes(before, after):
    found = []
    for name, (where, look, printed) in after[0].items():
        was, looked, _ = before[0][name]
        unremarkable = where == "in gone" or (name in _PLAIN_SPELLS and where == "in graveyard")
        found += [f"{name} {where}"] * (where != was and not unremarkable)
        found += (
            [f"{name} {fact}" for fact in _differences(looked or printed, look)] if look else []
        )
    for fact, count in (after[1] - before[1]).items():
        found.append(fact if count == 1 else f"{fact} x{count}")
    return sorted(found)


def _listed(facts):
    """ "Bear 4/4, tapped; A at 21" is three facts."""
    found = []
    for group in filter(None, facts.split("; ")):
        first, *more = group.split(", ")
        found += [first, *(f"{first.split()[0]} {fact}" for fact in more)]
    return sorted(found)


def table(*steps, format="chieftains", manual=False):
    zones = {
        seat: {zone: list(cards) for zone, cards in own.items()} for seat, own in _CARDS.items()
    }
    for seat, zone, it in (entry for step in steps for entry in step.cards):
        zones[seat][zone].insert(0 if zone == "library" else len(zones[seat][zone]), it)
    team = {seat: seat if format == "teams" else None for seat in SEATS}
    seats = {seat: Seat(**own, team=team[seat]) for seat, own in zones.items()}
    return Scenario(format, manual=manual, **seats)


def is_manual(case):
    cards = [it for step in case if isinstance(step, Step) for _, _, it in step.cards]
    return any(map(manual_abilities, cards))


def check(case, format="chieftains", reloading=False):
    """A string among the steps lists the changes since the string before, or since the start."""
    if case[0] is MANUAL:
        assert is_manual(case), "the text is read now: take MANUAL off, so that the case is played"
        return
    assert not is_manual(case), "the text is not read"
    g = table(*(step for step in case if isinstance(step, Step)), format=format)
    before, turn = _snapshot(g), g.turn
    for step in case:
        if isinstance(step, Step):
            step(g)
            if reloading and step.act:
                reload(g)
            continue
        after = _snapshot(g)
        found = _changes(before, after)
        # Turns that go by are full of drafted Plains, and of lands that untap.
        found = [fact for fact in found if g.turn == 2 or "Plains in hand" not in fact]
        if format != "chieftains" and g.turn != turn:  # and ordinary ones of draws
            found = [fact for fact in found if " in hand" not in fact or fact in _listed(step)]
        assert found == _listed(step), f"in {format} it gave: {'; '.join(found)}"
        before, turn = after, g.turn


def reload(g):
    """As after a restart: the game has nothing but its save to go on."""
    if not g.paused:
        invariants.check(g.game)
    save = g.game.save()
    g.game = blank_game(g.game.setup, strict=True)
    g.game.load(save, run=not g.paused)


def check_everywhere(case, formats=(SHARED, ORDINARY)):
    """In shared and in ordinary turns, with a restart after every step."""
    for format in formats:
        check(case, format, reloading=True)


def cases(*rows):
    def label(row):
        return next(step.label for step in row if isinstance(step, Step) and step.label)[:90]

    return pytest.mark.parametrize("case", rows, ids=map(label, rows))
