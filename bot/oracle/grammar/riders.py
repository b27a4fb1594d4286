"""Sentences about the one before: "If you do, …", "… instead". `joining` applies them."""

from msgspec import structs

from bot.engine.effects.control import If
from bot.engine.effects.library import SEARCHED
from bot.engine.words.amounts import Result
from bot.engine.words.casting import PaysFor
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, AnyOf, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Condition, Filter, Num
from bot.engine.words.things import YOU
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.clauses import may, orders
from bot.oracle.grammar.references import others
from bot.oracle.grammar.rules import amount, condition, count, objects, player, sentence
from bot.oracle.grammar.sentences import full, later, plain, single
from bot.oracle.grammar.traits import grantable, readable
from bot.oracle.joining import in_turn, steps
from bot.oracle.marks import Rider, about
from bot.oracle.parser import Rule, Span, one_of, sequence

_BEING_CAST = Status("being cast")

does = one_of({"you do": "you", "you win the flip": "flip"})
does.add("_ do|does", player, lambda who: None if who == YOU else "")
does.means("a player does", "")
does_not = one_of({"you don't|can't": "you", "you lose the flip": "flip"})
does_not.add("_ don't|doesn't|can't", player, lambda who: None if who == YOU else "")
sentence.add("if _ , _", does, full, lambda who, what: Rider("if done", what, text=who))
sentence.add("if _ , _", does_not, full, lambda who, what: Rider("if not done", what, text=who))
sentence.add("when you do , _", Span(full), lambda found: Rider("if done", later((), found)))
sentence.add(
    "if you search|searched your library this way , _",
    full,
    lambda what: If(Compared(Result(SEARCHED), ">=", ONE), what),
)
sentence.add(
    "if you do or if _ , _",
    condition,
    full,
    lambda test, what: Rider("if done", what, test, text="you"),
)
sentence.add(
    "if _ , you may instead _",
    condition,
    Span(orders),
    lambda test, found: Rider("instead", may(YOU, found), test),
)
sentence.add(
    "when you search your library this way , _",
    Span(full),
    lambda found: If(Compared(Result(SEARCHED), ">=", ONE), later((), found)),
)
sentence.add("if _ , _ as well", condition, full, If)
sentence.add("if _ , also _", condition, orders, lambda test, what: If(test, about(what, YOU)))
sentence.add("otherwise [,] _", full, lambda what: Rider("otherwise", what))

replacement: Rule[Rider] = Rule()
replacement.add("_", full, lambda what: Rider("instead", what))
replacement.add("~|it deals _ damage", amount, lambda n: Rider("instead", amount=n))
replacement.add(
    "_ deals twice that much damage", objects, lambda source: Rider("instead", doubled_by=source)
)
replacement.add("create _ of those tokens", count, lambda n: Rider("instead", amount=n))
replacement.add("create _", lex.number, lambda n: Rider("instead", amount=Num(n)))


def _instead(test: Condition, rider: Rider) -> Effect:
    return structs.replace(rider, condition=test)


sentence.add("if _ , _ instead", condition, replacement, _instead)
for _then in ("and", ", then"):
    sentence.add(
        f"if _ , _ instead {_then} _",
        condition,
        single,
        plain,
        lambda test, first, rest: (
            Rider("instead", in_turn((first, rest)), test) if len(steps(first)) == 1 else None
        ),
    )
sentence.add("if _ , instead _", condition, replacement, _instead)
sentence.add("_ instead if _", replacement, condition, lambda rider, test: _instead(test, rider))
sentence.add("it|they can't be regenerated", lambda: Rider("no regeneration"))
sentence.add("a creature destroyed this way can't be regenerated", lambda: Rider("no regeneration"))
sentence.add("you may choose new targets for the copy|copies", lambda: Rider("new targets"))
sentence.add("it|they 's|'re still [a] land(s)", lambda: Rider("still"))
sentence.add("it 's still a|an _ land", lex.subtype, lambda _: Rider("still"))
sentence.add("that creature can't be regenerated", lambda: Rider("no regeneration"))
sentence.add(
    "if that|a spell is countered this way , exile it instead of "
    "putting it into its owner 's graveyard",
    lambda: Rider("counter into exile"),
)
sentence.add(
    "it|they has|have _",
    lex.quoted,
    lambda text: Rider("token text", text=text) if readable(text) and not grantable(text) else None,
)

spent_on: Rule[Filter] = Rule()
spell_kind: Rule[Filter] = Rule()
spell_kind.add(
    "[a|an] _",
    others,
    lambda it: (
        AllOf(it.group.parts)
        if isinstance(it.group, Objects) and it.group.zone == "stack"
        else None
    ),
)
spent_on.add("cast _", spell_kind, lambda kind: AllOf((_BEING_CAST, kind)))
spent_on.add(
    "cast _ or a|an _", spell_kind, spell_kind, lambda a, b: AllOf((_BEING_CAST, AnyOf((a, b))))
)
spent_on.means("activate [an] ability|abilities", PaysFor("ability"))
spent_on.add(
    "activate [an] ability|abilities of [a|an] _",
    others,
    lambda it: (
        AllOf((PaysFor("ability"), *it.group.parts))
        if isinstance(it.group, Objects) and it.group.zone != "stack"
        else None
    ),
)
sentence.add(
    "spend this mana only to _",
    sequence(spent_on, "or", "or to", "and", ",", ", or"),
    lambda uses: Rider("spend only", group=Objects(None, (AnyOf(uses),))),
)
sentence.add(
    "if that spell is countered this way , put it into its owner 's "
    "hand instead of into that player 's graveyard",
    lambda: Rider("counter into hand"),
)
sentence.add(
    "if that spell is countered this way , put it on top of its owner 's "
    "library instead of into that player 's graveyard",
    lambda: Rider("counter into library"),
)
sentence.add(
    "if a|an _ dealt damage this way would die this turn , exile it instead",
    one_of({"creature": "creature", "permanent": "permanent"}),
    lambda kind: Rider("burns up", text=kind),
)
