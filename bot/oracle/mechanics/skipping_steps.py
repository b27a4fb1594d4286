"""Skipping a step (CR 614.10). In a shared turn, that player sits it out."""

from bot.engine.effects.lasting import Apply
from bot.engine.words.replacements import Replace, Would
from bot.engine.words.things import YOU
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import action, any_player, state
from bot.oracle.parser import one_of

step = one_of({f"{name} step(s)": name for name in ("untap", "upkeep", "draw")})
state.add("skip your _", step, lambda name: (Replace(Would("step", who=YOU, word=name)),))
state.add(
    "_ skip(s) their _",
    any_player,
    step,
    lambda who, name: (Replace(Would("step", who=who, word=name)),),
)
action.add(
    "skip(s) _ next _",
    lex.possessive,
    step,
    lambda own, name: Apply((Replace(Would("step", who=own, word=name), once=True),)),
)
