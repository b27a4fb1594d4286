"""What "an opponent" does. Its controller chooses which one, as it happens (CR 608.2d)."""

from bot.engine.costs.kinds import Do
from bot.engine.effects.choices import Pick
from bot.engine.effects.life import GainLife
from bot.engine.words.effect import Effect
from bot.engine.words.node import holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import OPPONENTS, Chosen, Named
from bot.oracle.grammar.clauses import done_by, reports
from bot.oracle.grammar.costs import act
from bot.oracle.grammar.other_costs import GiveLife
from bot.oracle.grammar.rules import clause, count
from bot.oracle.grammar.sentences import body, later
from bot.oracle.grammar.tokens import made
from bot.oracle.grammar.triggers import next_moment
from bot.oracle.joining import in_turn
from bot.oracle.marks import about, here
from bot.oracle.parser import Span


def _one_opponent(at: int, what: Effect) -> Effect | None:
    if any(holds_a(pick, Target) for pick in what.own_parts(Pick)):
        return None  # they would have to choose it as the ability goes on the stack
    done = done_by(Named(at), what)
    return done and in_turn((Pick(Chosen(OPPONENTS, label=at)), done))


clause.add("_ an opponent _", here, reports, _one_opponent)
body.add(
    "_ an opponent _ at _",
    here,
    Span(reports),
    next_moment,
    lambda at, found, moment: (
        later((moment,), (what, f"An opponent {found[1]}"))
        if (what := _one_opponent(at, found[0])) and not holds_a(what, Target)
        else None
    ),
)
act.add(
    "_ an opponent gains _ life",
    here,
    count,
    lambda at, n: GiveLife(GainLife(Named(at), n), Chosen(OPPONENTS, label=at)),
)
act.add(
    "have _ an opponent create _",
    here,
    made,
    lambda at, tokens: Do(about(tokens, Named(at)), Chosen(OPPONENTS, label=at)),
)
