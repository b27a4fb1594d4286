"""Plays a `Scenario` one click at a time, for tests of who is asked what."""

from bot.engine.events import events_for, name_seats
from bot.engine.log.chronicle import chronicle
from bot.engine.prompts import Answer, Cancel, Concede, SetStops, UseTool
from bot.engine.state import Stops
from bot.engine.visibility import view
from bot.games import load_game
from tests.support.made_up import creature, instant
from tests.support.scenario import Scenario, Seat

BEAR = creature("Bear")
ZAP = instant("Zap", "Zap deals 2 damage to any target.")


def table(format="chieftains", **given):
    """Seats A, B and C, and any others given. Every seat is asked at every priority."""
    seats = {label: given.pop(label, Seat()) for label in "ABC"}
    return Scenario(format, manual=True, **seats, **given)


def usual(format="chieftains", **given):
    """Likewise, but with the stops that people start with."""
    g = table(format, **given)
    for seat in g.seats:
        g.game.submit(SetStops(seat.seat, Stops()))
    g.game.advance()
    return g


def stops(seat, **fields):
    seat.g.game.apply(SetStops(seat.seat, Stops(**fields)))


def named(g, text):
    return name_seats(text, [seat.label for seat in g.seats])


def prompt(seat):
    return seat.g.game.prompt_for(seat.seat)


def labels(seat):
    return [named(seat.g, option.label) for option in prompt(seat).options]


def answer(seat, said):
    """A number, typed text, the start of an option's label, or a list of those."""
    open_now = prompt(seat)
    assert open_now, f"{seat} is not being asked"
    if open_now.kind == "text":
        return Answer(seat.seat, open_now.id, text=said)
    if isinstance(said, int):
        return open_now.answer(said)
    picks, offered = [], labels(seat)
    for start in [said] if isinstance(said, str) else said:
        fitting = [at for at, text in enumerate(offered) if text.startswith(start)]
        fitting = [at for at in fitting if at not in picks]
        assert fitting, f"{start!r} is not among {offered}"
        picks.append(fitting[0])
    return open_now.answer(*picks)


def click(seat, *answers):
    for said in answers:
        seat.g.game.apply(answer(seat, said))


def tool(seat, name, *answers):
    seat.g.game.apply(UseTool(seat.seat, name))
    click(seat, *answers)


def cancel(seat):
    seat.g.game.apply(Cancel(seat.seat, prompt(seat).id))


def concede(seat):
    seat.g.game.apply(Concede(seat.seat))


def asked(g):
    return "".join(g.seats[seat].label for seat in sorted(g.game.prompts))


def step(g):
    return g.game.state.slot.step


def defaults_until(g, reached):
    for _ in range(500):
        if reached():
            return
        g.game.apply(next(iter(g.game.prompts.values())).default_answer())
    raise AssertionError("it never came")


def seen(g, seat=None):
    return view(g.game, seat and seat.seat)


def log(g, seat=None):
    """The lines since the last call, as that seat or an onlooker reads them."""
    events = events_for(g.game.take_events(), seat and seat.seat)
    return [named(g, line.text) for line in chronicle(events) if line.kind != "step"]


def restart(g):
    g.game = load_game(g.game.setup, g.game.save(), strict=g.game.strict)
