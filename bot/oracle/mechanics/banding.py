"""Banding (CR 702.22)."""

from bot.engine.asking import choose
from bot.engine.characteristics.designations import Designation
from bot.engine.prompts import Illegal
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.node import listed
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.suffixes import keyword_name


def _label(g: World, thing: int) -> str:
    attack = g.attack_by(thing)
    return f"In {g.name(attack.band)}'s band" if attack and attack.band else ""


_BANDED = Designation("in a band", _label, "end of turn")


class FormBand(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        leader = g.attack_by(scope.source)
        if not leader or leader.band:
            return False
        beside = [
            creature
            for creature, attack in g.board.attacks.items()
            if attack is not leader and attack.target == leader.target and not attack.band
            if g.controller(creature) == scope.you
        ]

        def check(picked: list[int]) -> None:
            if sum("banding" not in g.traits(creature).keywords for creature in picked) > 1:
                raise Illegal("A band may have only one creature without banding.")

        text = "choose any to attack in a band with it."
        band = await choose(
            g, scope.you, beside, 0, len(beside), "band", "", scope, text=text, check=check
        )
        if band:
            for attack in filter(None, map(g.attack_by, (scope.source, *band))):
                attack.band = scope.source
                _BANDED.give(g, attack.attacker)
            g.say(f"{listed(map(g.name, (scope.source, *band)))} attack as a band.")
        return bool(band)

    def __str__(self) -> str:
        return "you may form a band"


keyword.means(
    "banding",
    (
        Keyword("banding"),
        Triggered((When("attack", what=THIS),), FormBand(), at_once=True),
        Static((GameRule(THIS, "divides the damage it faces"),)),
    ),
)
keyword_name.means("banding", "banding")
