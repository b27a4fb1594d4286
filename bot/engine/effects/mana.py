"""Adding mana."""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import get_args

from bot.engine.asking import choose_number, choose_word
from bot.engine.costs.mana_costs import written
from bot.engine.effects.control import Seq
from bot.engine.events import mark
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import HeldMana, ManaLasts, Scope
from bot.engine.words.amounts import ONE
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Group, Things, listed, phrase
from bot.engine.words.things import YOU
from bot.engine.world import World

CHOSEN_COLOR = "?"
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
            return await choose_word(g, seat, "add which mana?", words, "mana", scope)
        *first, last = self._options(g, scope)
        mana = ""
        for option in first:
            text = f"add how much {written(option)}?"
            mana += option * await choose_number(g, seat, text, 0, times - len(mana), "mana", scope)
        return mana + last * (times - len(mana))

    def add(self, g: World, seat: int, mana: str, source: int) -> None:
        player = g.player(seat)
        if self.only or self.lasts:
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


@lru_cache(maxsize=1024)
def split_mana_effect(effect: Effect) -> tuple[AddMana, Effect | None] | None:
    """The mana and what follows it, where the effect is that simple."""
    if isinstance(effect, AddMana):
        return effect, None
    if isinstance(effect, Seq) and effect.effects and isinstance(effect.effects[0], AddMana):
        rest = Seq(effect.effects[1:])
        return None if rest.produces() else (effect.effects[0], rest)
    return None


def empty_pools(g: World, ended: str) -> None:
    """As that step, or one seat's part of it, ends (CR 106.4)."""
    over = {"end combat": ("", "end of combat"), "cleanup": get_args(ManaLasts)}.get(ended, ("",))
    for seat, player in enumerate(g.state.players):
        if (player.pool or player.held) and not g.ruled(seat, "keeps mana"):
            player.pool, player.held = "", [one for one in player.held if one.lasts not in over]
            g.touch()
