"""Plays games and prints some of their saves, pickled. `old_saves` runs it in a release's folder.

So it may use only what release ba3f9ad has, under that release's names.
"""

import pickle
import re
import sys
from random import Random

from bot.engine.sight import view
from msgspec import msgpack, structs

from bot.ai.player import choose
from bot.ai.simulation import answer_at_random, deal
from bot.engine.prompts import SetStops, UseTool
from bot.engine.state import Stops
from bot.errors import Refusal
from bot.games import new_game
from tests.support.cards import load_set

FORMATS = ("chieftains", "teams", "commander", "team-chieftains")
WAYS = ("flashback", "kicker", "madness", "buyback")
SAVES_OF_A_KIND = 3  # from one game
LAST_TURN = 24
# Most of every second game's cards are dealt from those that leave most behind in a save.
_TELLING = re.compile(
    r"Flashback|Kicker|Madness|Buyback|Suspend|[Mm]orph|[Pp]revent|next end step|(gains?|has) \"|"
    r"can't \w+ .*this turn|only once|Counter target|\bFlash\b|[Ww]henever .* casts?\b"
)


def board(game):
    """What has to be the same after an update, and what a newly read card may change."""
    cards, sizes = {}, {}
    for seat in range(len(game.state.players)):
        own = view(game, seat).seats[seat]
        cards[f"seat {seat}"] = own.alive, own.life, own.library_size, own.pool, own.counters
        for zone in ("hand", "battlefield", "graveyard", "exile", "command"):
            for c in getattr(own, zone):
                facts = c.tapped, c.damage, c.counters, c.attached_to, c.attacking, c.blocking
                cards[c.id] = seat, zone, c.printed and c.printed.name, c.face_down, *facts
        for c in own.battlefield:
            sizes[c.id] = c.power, c.toughness, c.types, c.colors
    seen = view(game, None)
    cards["time"] = seen.turn, seen.phase, seen.active
    cards["stack"] = [(item.id, item.controller, item.targets) for item in seen.stack]
    return {
        "cards": cards,
        "sizes": sizes,
        "by hand": [item.id for item in seen.stack if item.manual],
        "asked": {
            seat: prompt.kind
            for seat, prompt in game.prompts.items()
            if not getattr(prompt, "early", False)
        },
        "manual": {
            game.card(obj.card).name: game.printed(obj.card, obj.face).abilities.manual
            for obj in game.state.objects.values()
            if obj.card >= 0 and obj.zone not in ("library", "gone")
        },
    }


def _kinds(game):
    state = game.state
    objects = state.objects.values()
    paid = [word for item in map(game.obj, state.stack) if item.scope for word in item.scope.paid]
    found = {
        "lasting effect": any(one.change for one in state.lasting),
        "lasting rule": any(one.node and not one.change for one in state.lasting),
        "granted ability": any(one.node and one.change for one in state.lasting),
        "damage shield": any(one.left for one in state.lasting),
        "delayed trigger": state.delayed,
        "full stack": len(state.stack) > 2,
        "face down": any(obj.face_down for obj in objects),
        "suspend": any(obj.zone == "exile" and "time" in obj.counters for obj in objects),
        "limit used": any(len(key) == 16 for obj in objects for key in (*obj.used, *obj.marks)),
        "by hand": state.manual,
        "in mid-action": game.is_acting,
        **{way: way in paid for way in WAYS},
    }
    return [kind for kind, present in found.items() if present]


def _plays(prompt):
    return [at for at, option in enumerate(prompt.options) if option.kind in ("cast", "activate")]


def play(code, seed):
    """Half of the seats play at random, and stop at every priority in some games."""
    rng, cards = Random(seed), load_set(code)
    try:
        setup = deal(cards, FORMATS[seed % len(FORMATS)], 4, seed)
    except Refusal:  # no legends for commanders
        setup = deal(cards, FORMATS[0], 4, seed)
    telling = [card for card in cards.cards if _TELLING.search(card.front.text)]
    if telling and seed % 8 < 4:
        libraries = tuple(
            tuple(
                card if "Land" in card.front.types or rng.random() < 0.4 else rng.choice(telling)
                for card in library
            )
            for library in setup.libraries
        )
        setup = structs.replace(setup, libraries=libraries)
    game, saves, taken = new_game(setup, strict=True), [], {}
    for seat in (1, 3) if seed % 5 == 0 else ():
        game.apply(SetStops(seat, Stops(always=True)))
    while not game.outcome and game.state.turn < LAST_TURN:
        kinds = _kinds(game)
        wanted = [kind for kind in kinds if taken.get(kind, 0) < SAVES_OF_A_KIND]
        if rng.random() < (0.6 if {*wanted} & {*WAYS} else 0.2 if wanted else 0.02):
            taken |= {kind: taken.get(kind, 0) + 1 for kind in kinds}
            saves.append({"save": game.save(), "kinds": kinds, **board(game)})
        prompt = rng.choice(list(game.prompts.values()))
        if prompt.kind == "manual" and rng.random() < 0.2:
            game.apply(UseTool(prompt.seat, rng.choice(("change", "counters", "control"))))
        elif prompt.response and game.state.stack and (plays := _plays(prompt)):
            game.apply(prompt.answer(rng.choice([*plays, *plays, *prompt.default])))
        elif game.state.manual or (prompt.seat % 2 and prompt.kind not in ("draft", "pick")):
            answer_at_random(game, prompt, rng)
        else:
            game.apply(choose(view(game, prompt.seat), rng))
    return {"set": code, "seed": seed, "setup": msgpack.encode(setup), "saves": saves}


if __name__ == "__main__":
    for job in sys.argv[1:]:
        code, _, seed = job.partition(":")
        try:
            pickle.dump(play(code, int(seed)), sys.stdout.buffer)
        except Exception as error:
            print(f"The release could not play {job}: {error!r}", file=sys.stderr)
