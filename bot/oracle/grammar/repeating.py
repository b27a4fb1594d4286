"""Words that stand for earlier ones: "repeat this process", "the same is true for flying"."""

from msgspec import structs

from bot.engine.asking import confirm
from bot.engine.characteristics.predefined import KEYWORD_COUNTERS
from bot.engine.effects.control import If, Repeat, Seq
from bot.engine.effects.permanents import PutCounters
from bot.engine.effects.spells import Cascade
from bot.engine.effects.tokens import CreateToken
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Scope
from bot.engine.words.amounts import EventAmount, Plus
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import HasKeyword, Not
from bot.engine.words.node import (
    ONE,
    AllHold,
    Amount,
    Condition,
    N,
    Node,
    Num,
    Things,
    holds_a,
    rebuilt,
)
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.rules import action, condition, count, effect, objects, sentence, static
from bot.oracle.grammar.sentences import body, plain, sentences
from bot.oracle.grammar.tokens import made, token
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Pronoun, after
from bot.oracle.parser import Peek, Rule, opens_with, some
from bot.oracle.text import Text


class RepeatWhile(Effect, frozen=True):
    effect: Effect
    condition: Condition | None = None  # None asks its controller

    async def resolve(self, g: World, scope: Scope) -> bool:
        for _ in range(MAX_AMOUNT):
            await self.effect.resolve(g, scope)
            if self.condition:
                again = self.condition.holds(g, scope)
            else:
                again = await confirm(g, scope.you, "repeat it?", "repeat", scope, default=False)
            if not again:
                break
        return True

    def __str__(self) -> str:
        return f"[{self.effect}], and again while {self.condition or 'you wish'}"


_more: Rule[Amount] = Rule()
_more.means("once", Num(2))
_more.add("_ more times", count, lambda n: Plus(n, ONE))
effect.add(
    "_ [then] repeat this process _ .",
    sentences,
    _more,
    lambda what, times: None if holds_a(what, Target) else Repeat(times, what),
)
effect.add(
    "_ if _ , _ and repeat this process .",
    sentences,
    condition,
    plain,
    lambda first, test, then: (
        None if holds_a(then, Target) else RepeatWhile(in_turn((first, If(test, then))), test)
    ),
)
effect.add("repeat the following process _ times . _", count, sentences, Repeat)
effect.add("_ you may repeat this process any number of times .", sentences, RepeatWhile)
effect.add(
    "_ if _ , repeat this process .",
    sentences,
    condition,
    lambda what, test: None if holds_a(test, Target) else RepeatWhile(what, test),
)


# One sentence for each of several keywords


def _for_keyword(node: N, old: str, new: str) -> N:
    def swap(part: Node) -> Node:
        if isinstance(part, HasKeyword) and part.keyword == old:
            return HasKeyword(new)
        part = rebuilt(part, swap)
        if isinstance(part, Modify) and part.change.gain == (old,):
            return structs.replace(part, change=structs.replace(part.change, gain=(new,)))
        if isinstance(part, PutCounters) and part.kind == old:
            return structs.replace(part, kind=new)
        return part

    return rebuilt(node, swap)


def _likewise(first: N, words: tuple[str, ...]) -> tuple[N, ...] | None:
    tested = {part.keyword for part in first.walk() if isinstance(part, HasKeyword)}
    if len(tested) != 1 or holds_a(first, Target):
        return None
    old = tested.pop()
    given = [
        part
        for part in first.walk()
        if (isinstance(part, Modify) and part.change.gain == (old,))
        or (isinstance(part, PutCounters) and part.kind == old and {*words} <= KEYWORD_COUNTERS)
    ]
    return (first, *(_for_keyword(first, old, word) for word in words)) if given else None


_others: Rule[tuple[str, ...]] = Rule()
for _words in ("the same is true for _", "do the same for _"):
    _others.add(_words, some(lex.simple_keyword, "and"), lambda words: words)
_tests_keyword: Rule[Effect] = Rule()
_tests_keyword.add("if _ , _", condition, plain, If)
_tests_keyword.add("_ if _", plain, condition, lambda what, test: If(test, what))
sentence.add(
    "_ . _",
    _tests_keyword,
    _others,
    lambda first, words: Seq(it) if (it := _likewise(first, words)) else None,
)
paragraph.add("_ . _ .", static, _others, _likewise)
condition.add(
    "_ has _ and ~ doesn't",
    objects,
    lex.simple_keyword,
    lambda it, word: AllHold((Matches(it, HasKeyword(word)), Matches(THIS, Not(HasKeyword(word))))),
)


# Tokens


def _earlier_token(text: Text, at: int) -> CreateToken | None:
    """The one kind that the text has made, unless a later sentence has added to it."""
    starts = [n + 2 for n, word in enumerate(text.words[: at - 2]) if word == "create"]
    read = [max(found, key=lambda it: it[1]) for n in starts if (found := token.parse(text, n))]
    plain_kind = len(read) == 1 and text.vocabulary.isdisjoint(('"', "instead", "have", "has"))
    return read[0][0] if plain_kind and read[0][0].face else None


made.add(
    "_ of those tokens _ _",
    count,
    Peek(lambda text, at: _earlier_token(text, at - 3)),
    after,
    lambda n, it, at: structs.replace(it, count=n, label=at),
)


def _copy_of_each(them: Things, what: Effect) -> Effect | None:
    if not isinstance(them, Pronoun | Target) or not isinstance(what, CreateToken):
        return None
    model = what.copy_of
    is_each = isinstance(model, Pronoun) and model.form in ("it", "that") and not what.attached_to
    return structs.replace(what, copy_of=them) if is_each else None


body.add("for each of _ , _", objects, plain, _copy_of_each)
action.add(
    "discover again for the same value _",
    opens_with("whenever", "you", "discover", ","),
    lambda _: Cascade(EventAmount(), True, SUBJECT),
)
