"""Adding mana."""

from functools import lru_cache
from itertools import combinations_with_replacement, islice, permutations
from typing import ClassVar, get_args

from msgspec import structs

from bot.cards.card import BASIC_LANDS, COLORS
from bot.engine.asking import choose_number, choose_word
from bot.engine.costs.mana_costs import written
from bot.engine.effects.control import Seq
from bot.engine.events import mark
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import HeldMana, ManaLasts, Scope
from bot.engine.words.casting import KeepsMana, MoreMana
from bot.engine.words.effect import Effect
from bot.engine.words.mana_terms import ManaInstead, minds_sources
from bot.engine.words.node import ONE, Amount, Group, Things, listed, phrase
from bot.engine.words.soundness import carries_out
from bot.engine.words.things import YOU
from bot.engine.world import World

CHOSEN_COLOR = "?"
_MOST_ORDERS = 24  # of the effects that replace one permanent's mana
_LISTED_MIXES = 5  # beyond this much mana, listing every mix is too long


class AddMana(Effect, frozen=True):
    options: tuple[str, ...]  # ("W", "U") is one or the other, ("WU",) is both
    times: Amount = ONE
    mixed: bool = False  # each time may be a different option
    only: Group | None = None  # the spells it may be spent on
    who: Things = YOU
    lasts: ManaLasts = ""

    def _options(self, g: World, scope: Scope) -> list[str]:
        chosen = scope.chosen or g.obj(scope.source).chosen
        return [option.replace(CHOSEN_COLOR, chosen) for option in self.options]

    def yields(self, g: World, scope: Scope) -> list[str]:
        times = min(max(self.times.value(g, scope), 0), MAX_AMOUNT)
        options = self._options(g, scope)
        if self.mixed and times <= _LISTED_MIXES:
            return ["".join(mix) for mix in combinations_with_replacement(options, times)]
        return [option * times for option in options]

    def produces(self) -> str:
        return "".join(self.options).replace(CHOSEN_COLOR, "")

    async def _chosen(self, g: World, scope: Scope, seat: int) -> str:
        times = min(self.times.value(g, scope), MAX_AMOUNT)
        if not self.mixed or times <= _LISTED_MIXES:
            words = {mana: written(mana) for mana in self.yields(g, scope)}
            text = "add which mana?"
            return await choose_word(g, seat, text, words, "mana", scope) if words else ""
        *first, last = self._options(g, scope)
        mana = ""
        for option in first:
            text = f"add how much {written(option)}?"
            mana += option * await choose_number(g, seat, text, 0, times - len(mana), "mana", scope)
        return mana + last * (times - len(mana))

    def add(self, g: World, seat: int, mana: str, source: int) -> None:
        player = g.player(seat)
        if self.only or self.lasts or (mana and _source_matters(g, seat)):
            only = g.keep(self.only) if self.only else ""
            player.held += [HeldMana(one, source, only, self.lasts) for one in mana]
        else:
            player.pool += mana

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            if mana := await self._chosen(g, scope, seat):
                self.add(g, seat, mana, scope.source)
                g.say(f"{mark(seat)} adds {written(mana)}.", seat)
        return True

    def __str__(self) -> str:
        kinds = (written(o) if o != CHOSEN_COLOR else "the chosen color" for o in self.options)
        return phrase(
            f"{self.who} adds {listed(kinds, 'or')}",
            self.times != ONE and f"× {self.times}",
            self.mixed and "in any mix",
            self.only and f"to spend only on {self.only}",
            self.lasts and f"that lasts until {self.lasts}",
        )


def _source_matters(g: World, seat: int) -> bool:
    player = g.player(seat)
    cards = (*player.hand, *player.graveyard, *player.exile, *player.command)
    return minds_sources(g, (*cards, *g.controlled_by(seat)))


@lru_cache(maxsize=1024)
def split_mana_effect(effect: Effect) -> tuple[AddMana, Effect | None] | None:
    """The mana and what follows it, where the effect is that simple."""
    if isinstance(effect, AddMana):
        return effect, None
    if isinstance(effect, Seq) and effect.effects and isinstance(effect.effects[0], AddMana):
        rest = Seq(effect.effects[1:])
        return None if rest.produces() else (effect.effects[0], rest)
    return None


class AddManaLike(AddMana, frozen=True, kw_only=True):
    """One mana of a colour that they are or, with `options`, of a kind that they could produce."""

    models: Things

    def _options(self, g: World, scope: Scope) -> list[str]:
        things = self.models.known(g, scope)
        if not self.options:
            return [c for c in COLORS if any(c in g.traits(thing).colors for thing in things)]
        possible = "".join(_could_produce(g, thing) for thing in things)
        return [kind for kind in self.options if kind in possible]

    def produces(self) -> str:
        return "".join(self.options or COLORS)

    def __str__(self) -> str:
        link = "that could come from" if self.options else "of a color of"
        only = self.only and f"to spend only on {self.only}"
        return phrase(f"{self.who} adds one mana {link} {self.models}", only)


def _could_produce(g: World, thing: int) -> str:
    """CR 106.7."""
    adds = [
        part for ability in g.abilities(thing).mana for part in ability.effect.own_parts(AddMana)
    ]
    scope = Scope(g.controller(thing), thing)
    own = [o for part in adds if not isinstance(part, AddManaLike) for o in part._options(g, scope)]
    return "".join(own + [BASIC_LANDS.get(kind, "") for kind in g.traits(thing).subtypes])


@carries_out(ManaInstead)
def mana_instead(g: World, thing: int, made: str) -> list[str]:
    """What it may give in place of that, as its controller orders the effects (CR 616.1)."""
    found = g.board.parts(ManaInstead)
    parts = [part for part, scope, _ in found if part.what.includes(g, thing, scope)]
    results: list[str] = []
    for order in islice(permutations(parts), _MOST_ORDERS):
        ways = [made]
        for part in order:
            ways = list(
                dict.fromkeys(new[:MAX_AMOUNT] for old in ways for new in part.results(old))
            )
        results += ways
    return list(dict.fromkeys(results))


async def settle_tapping(g: World, scope: Scope, pool: int, held: int) -> None:
    """Its source was tapped for mana by hand, and gave what lies beyond that much of each."""
    seat, player = scope.you, g.player(scope.you)
    made = player.pool[pool:] + "".join(one.mana for one in player.held[held:])
    words = {mana: written(mana) for mana in mana_instead(g, scope.source, made)}
    instead = await choose_word(g, seat, "add which mana instead?", words, "mana", scope)
    if instead != made:
        player = g.player(seat)
        terms, player.pool = player.held[held : held + 1], player.pool[:pool]
        player.held[held:] = [structs.replace(one, mana=m) for one in terms for m in instead]
        player.pool += "" if terms else instead
        g.say(f"{mark(seat)} adds {written(instead)} instead.", seat)
    for options in bonus_mana(g, scope.source, instead):
        await AddMana(options).resolve(g, scope)


class LoseMana(Effect, frozen=True):
    who: Things

    iterates: ClassVar = ("who",)
    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.one_by_one(g, scope):
            player = g.player(seat)
            if player.unspent:
                g.say(f"{mark(seat)} loses {written(player.unspent)}.", seat)
                player.pool, player.held = "", []
                g.touch()
        return True

    def __str__(self) -> str:
        return f"{self.who} loses all unspent mana"


@carries_out(MoreMana)
def bonus_mana(g: World, thing: int, made: str) -> list[tuple[str, ...]]:
    """For each effect that adds to what it was tapped for, the kinds to choose from."""
    found = []
    for part, scope, _ in g.board.parts(MoreMana):
        if made and part.what.includes(g, thing, scope):
            options = AddMana(part.options)._options(g, scope)
            found.append(tuple(options or dict.fromkeys(made)))
    return found


_OVER = {"end combat": ("", "end of combat"), "cleanup": get_args(ManaLasts)}  # by step


@carries_out(KeepsMana)
def empty_pools(g: World, ended: str) -> None:
    """As that step, or one seat's part of it, ends (CR 106.4)."""
    for seat, player in enumerate(g.state.players):
        if (player.pool or player.held) and not g.ruled(seat, "keeps mana"):
            over, rules = _OVER.get(ended, ("",)), g.board.parts(KeepsMana)
            kept = [part.color for part, its, _ in rules if part.what.includes(g, seat, its)]
            player.pool = "".join(mana for mana in player.pool if mana in kept)
            player.held = [one for one in player.held if one.lasts not in over or one.mana in kept]
            g.touch()
