"""Things that players do or suffer, other than moving cards: life, mana, turns."""

from bot.cards.card import COLORS
from bot.engine.costs.mana_costs import MANA, symbols
from bot.engine.effects.cards import Draw
from bot.engine.effects.choices import ChooseWord, FlipCoin, Pick
from bot.engine.effects.control import Repeat, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.life import EndGame, GainLife, LoseLife, SetLife
from bot.engine.effects.mana import CHOSEN_COLOR, AddMana
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import PutCounters
from bot.engine.effects.turns import ExtraCombat, ExtraTurn, SkipTurn
from bot.engine.words.amounts import Half, Life, Locked
from bot.engine.words.node import ONE, Amount, Num
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import YOU
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import rounded, times
from bot.oracle.grammar.costs import payments
from bot.oracle.grammar.rules import (
    action,
    amount,
    clause,
    count,
    duration,
    for_each,
    picked,
    whose,
)
from bot.oracle.marks import SUBJECT, after
from bot.oracle.parser import Rule, some

life: Rule[Amount] = Rule()
life.add("_ life", count, lambda n: n)
life.add("_ life for each _", count, for_each, times)
life.add("life equal to _", amount, lambda n: n)
life.add("half _ life _", lex.possessive, rounded, lambda own, up: Half(Life(own), up))
action.add("gain(s) _", life, lambda n: GainLife(SUBJECT, n))
action.add("lose(s) _ _", life, after, lambda n, at: LoseLife(SUBJECT, n, at))
clause.add("_ life total becomes _", whose, amount, SetLife)
action.means("win(s) the game", EndGame(SUBJECT, wins=True))
action.means("lose(s) the game", EndGame(SUBJECT, wins=False))
action.add(
    "get(s) _ [additional] _ counter(s)",
    count,
    lex.counter_kind,
    lambda n, kind: PutCounters(kind, n, SUBJECT),
)
action.add("get(s) _ {e}", count, lambda n: PutCounters("energy", n, SUBJECT))
action.add("get(s) _", lex.energy, lambda n: PutCounters("energy", Num(n), SUBJECT))
action.add("pay(s) _", payments, lambda costs: Pay(costs, SUBJECT))

action.means("take(s) an extra turn after this one", ExtraTurn(SUBJECT))
action.add("skip(s) _ next turn", lex.possessive, SkipTurn)
clause.means("after this [main] phase , there is an additional combat phase", ExtraCombat())
clause.means(
    "after this [main] phase , there is an additional combat phase "
    "followed by an additional main phase",
    ExtraCombat(then_main=True),
)

action.means("choose a color", ChooseWord("color"))
action.means("choose a creature type", ChooseWord("creature type"))
action.means("choose a basic land type", ChooseWord("basic land type"))
action.add("choose(s) _", picked, lambda things: Pick(things, SUBJECT))
action.means("flip a coin", FlipCoin())

# Mana

ANY_COLOR = tuple(COLORS)
letters: Rule[str] = Rule()
letters.add(
    "_",
    lex.mana,
    lambda mana: "".join(symbols(mana)) if all(s in tuple(MANA) for s in symbols(mana)) else None,
)


def adds(options: tuple[str, ...], n: Amount = ONE, mixed: bool = False) -> AddMana:
    return AddMana(options, n, mixed, who=SUBJECT)


action.add("add(s) _", some(letters, "or"), adds)
action.add("add(s) _ for each _", letters, for_each, lambda mana, n: adds((mana,), n))
action.add("add(s) an amount of _ equal to _", letters, amount, lambda mana, n: adds((mana,), n))
action.add("add(s) _ _", count, letters, lambda n, mana: adds((mana,), n))
action.means("add(s) one mana of any color", adds(ANY_COLOR))
action.add("add(s) _ mana of any one color", count, lambda n: adds(ANY_COLOR, n))
action.add("add(s) _ mana in any combination of colors", count, lambda n: adds(ANY_COLOR, n, True))
action.add(
    "add(s) _ mana in any combination of _",
    count,
    some(letters, "and/or"),
    lambda n, kinds: adds(kinds, n, True),
)
action.add("add(s) _ mana of the chosen color", count, lambda n: adds((CHOSEN_COLOR,), n))
action.add(
    "add(s) _ or one mana of the chosen color", letters, lambda mana: adds((mana, CHOSEN_COLOR))
)
action.add("take(s) _ extra turns after this one", count, lambda n: Repeat(n, ExtraTurn(SUBJECT)))
action.add(
    "gain(s) hexproof _", duration, lambda until: Apply((GameRule(SUBJECT, "hexproof"),), until)
)
action.add(
    "gain life and draw cards equal to _",
    amount,
    lambda n: Seq((GainLife(SUBJECT, Locked(n)), Draw(SUBJECT, Locked(n)))),
)
whose.means("your team 's", YOU)  # rule 3.4
