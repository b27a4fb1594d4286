"""Banding (CR 702.22)."""

from bot.engine.asking import choose
from bot.engine.characteristics.designations import Designation
from bot.engine.prompts import Illegal
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.node import listed
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import THIS, Any
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword, plural, trait
from bot.oracle.grammar.suffixes import keyword_name
from bot.oracle.grammar.traits import modify


def _label(g: World, thing: int) -> str:
    attack = g.attack_by(thing)
    return f"In {g.name(attack.band)}'s band" if attack and attack.band else ""


_WITH_OTHERS = "bands with other"
_BANDED = Designation("in a band", _label, "end of turn")


def _is_band(g: World, leader: int, others: list[int]) -> bool:
    """CR 702.22c."""
    keywords = g.traits(leader).keywords
    lacking = sum("banding" not in g.traits(creature).keywords for creature in others)
    if "banding" in keywords and lacking <= 1:
        return True
    return _WITH_OTHERS in keywords and any(
        rule.against and all(rule.against.includes(g, one, its) for one in (leader, *others))
        for rule, its in g.rules(leader, "bands with")
    )


class FormBand(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        leader = g.attack_by(scope.source)
        if not leader or leader.band:
            return False
        beside = [
            creature
            for creature, attack in g.board.attacks.items()
            if attack is not leader and attack.target == leader.target and not attack.band
            if g.controller(creature) == scope.you and _is_band(g, scope.source, [creature])
        ]

        def check(picked: list[int]) -> None:
            if picked and not _is_band(g, scope.source, picked):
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


_FORMS_A_BAND = Triggered((When("attack", what=THIS),), FormBand(), at_once=True)
keyword.means(
    "banding",
    (Keyword("banding"), _FORMS_A_BAND, Static((GameRule(THIS, "divides the damage it faces"),))),
)
keyword_name.means("banding", "banding")
keyword.add(
    "bands with other _",
    plural,
    lambda kind: (
        Keyword(_WITH_OTHERS),
        _FORMS_A_BAND,
        Static((GameRule(THIS, "bands with", Any(kind)),)),
    ),
)
_ALL_OF_THEM = 'all " bands with other " abilities'
trait.means(f"lose(s) {_ALL_OF_THEM}", modify(Change(lose=(_WITH_OTHERS,))))
trait.means(  # CR 702.22b
    f"lose(s) banding [and {_ALL_OF_THEM}]", modify(Change(lose=("banding", _WITH_OTHERS)))
)
