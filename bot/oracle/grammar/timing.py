"""Points in combat before, during or after which something may be done (CR 506.7)."""

from bot.engine.effects.turns import ExtraCombat
from bot.engine.state import Scope
from bot.engine.words.abilities import CastOnly
from bot.engine.words.conditions import During, Negated, TurnOf
from bot.engine.words.node import AllHold, Condition
from bot.engine.words.things import YOU
from bot.engine.world import World
from bot.oracle.grammar.abilities import limit, limits
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.history import FirstCombat
from bot.oracle.grammar.periods import BEFORE_ATTACKS, COMBAT, period
from bot.oracle.grammar.rules import clause, condition, static, whose
from bot.oracle.grammar.statics import standings, stands
from bot.oracle.parser import Maybe, Rule, one_of, some

# Each point, as the place in `COMBAT` of the first step that comes after it.
_point = one_of(
    {
        words: COMBAT.index(step)
        for words, step in {
            "attackers are declared": "attack",
            "blockers are declared": "block",
            "the combat damage step": "first strike",
            "the end of combat step": "end combat",
        }.items()
    }
)
_BEFORE_COMBAT = BEFORE_ATTACKS[:-1]

_before: Rule[Condition] = Rule()
_before.add(  # CR 506.7d: of the first combat
    "before _", _point, lambda at: AllHold((During(_BEFORE_COMBAT + COMBAT[:at]), FirstCombat()))
)
period.add("combat before _", _point, lambda at: During(COMBAT[:at]))
period.means("combat after blockers are declared", During(COMBAT[COMBAT.index("blocked") :]))
period.add("combat on _ turn", whose, lambda who: AllHold((During(COMBAT), TurnOf(who))))
period.add(
    "_ turn [,] _",
    whose,
    _before,
    lambda who, when: None if who == YOU else AllHold((TurnOf(who), when)),
)
period.means("the end of combat step", During(("end combat",)))
period.means("any upkeep step", During(("upkeep",)))

_timing: Rule[Condition] = Rule()
_timing.include(_before)
_timing.means("after combat", During(("main2", "end", "cleanup")))
_timing.means("before combat", During(_BEFORE_COMBAT))
limit.add("only _", _timing, lambda test: ("provided", test))

_only: Rule[Condition] = Rule()
_only.add("only _", _timing, lambda test: test)
_only.add("only during _", period, lambda test: test)
_only.add("only if _", condition, lambda test: test)
static.add(
    "cast ~ _",
    some(_only, "and"),
    lambda tests: CastOnly(AllHold(tests) if len(tests) > 1 else tests[0]),
)


class YourCombat(Condition, frozen=True):
    """In a shared turn that is everyone's, apart from an extra one (rules 1.18, 1.20)."""

    def holds(self, g: World, scope: Scope) -> bool:
        slot = g.state.slot
        seats = g.format.turns.players(g)
        if slot.extra:
            seats = [next((s.seat or 0 for s in g.state.agenda if s.step == "end combat"), -1)]
        return slot.step in COMBAT and scope.you in seats

    def __str__(self) -> str:
        return "it is your combat phase"


class OpponentsUpkeep(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        return g.state.slot.step == "upkeep" and bool({*g.step_players()} - {scope.you})

    def __str__(self) -> str:
        return "it is an opponent's upkeep"


period.means("an opponent 's upkeep", OpponentsUpkeep())
simple.means("it 's your combat phase", YourCombat())

_then_main = Maybe(one_of({"followed by an additional main phase": True}))
for _words in (
    "there is|'s an additional combat phase after this phase _",
    "after this combat phase , there is|'s an additional combat phase _",
):
    clause.add(_words, _then_main, lambda main: ExtraCombat(then_main=bool(main)))
static.add(
    "during _ , as long as _ , _",
    period,
    condition,
    standings,
    lambda when, test, parts: stands(parts, AllHold((when, test))),
)
limits.add(
    "you can't activate this ability during _ .",
    period,
    lambda when: (("provided", Negated(when)),),
)
