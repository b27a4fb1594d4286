"""Voting (CR 701.38)."""

import re
from collections import Counter

from bot.cards.card import COLORS
from bot.engine.asking import choose, choose_word
from bot.engine.effects.control import If, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.events import Event, mark
from bot.engine.prompts import Intent
from bot.engine.state import Scope
from bot.engine.words.abilities import Continuous
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Colored
from bot.engine.words.groups import Players
from bot.engine.words.node import AllHold, Amount, Condition, Filter, Group, Site, Things, listed
from bot.engine.words.soundness import carries_out
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import OPPONENTS, THIS, YOU, Any, Each
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import ability_word
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.keywords import protection
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import condition, event, player, sentence, singular, state
from bot.oracle.grammar.statics import of
from bot.oracle.grammar.traits import gains
from bot.oracle.marks import here
from bot.oracle.parser import Maybe, Peek, Token, one_of, series
from bot.oracle.text import Text

_FOR_WORDS, _WINNERS = -40, -39  # labels: the votes for each word count down from the first
_VOTE = "vote"
_FINISHED = When("keyword", who=Any(Players()), word=_VOTE, once_per="batch")


def _voters(g: World, first: int) -> list[int]:
    seats = g.in_succession(first)
    return [seat for seat in seats for _ in range(1 + len(g.rules(seat, "votes again")))]


class VotesForAll(Continuous, frozen=True):
    def __str__(self) -> str:
        return "you choose how each player votes"


@carries_out(VotesForAll)
def _decider(g: World, voter: int) -> int:
    """The latest such effect prevails."""
    seats = [scope.you for _, scope, _ in g.board.parts(VotesForAll) if g.exists(scope.you)]
    return seats[-1] if seats else voter


def _finish(g: World, ballots: list[tuple[int, str]]) -> None:
    """The events of one vote share an `origin`."""
    vote = str(g.fresh_id())
    g.emit(*(Event("keyword", seat, word=_VOTE, origin=vote, name=it) for seat, it in ballots))


class VotedOtherwise(Filter, frozen=True):
    """For a choice that you did not vote for, in the vote that triggered this."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        vote = scope.event and scope.event.origin
        ballots = [e for e in g.state.history if (e.word, e.origin) == (_VOTE, vote)]
        yours = {one.name for one in ballots if one.seat == scope.you}
        return any(one.seat == thing and one.name not in yours for one in ballots)

    def works_in(self, site: Site) -> bool:
        return _FINISHED in site.parts

    def __str__(self) -> str:
        return "who voted for something that you did not"


class Vote(Effect, frozen=True):
    words: tuple[str, ...]

    async def resolve(self, g: World, scope: Scope) -> bool:
        words = {word: word.capitalize() for word in self.words}
        votes: Counter[str] = Counter()
        ballots = []
        for seat in _voters(g, scope.you):
            decider = _decider(g, seat)
            text = "vote." if decider == seat else f"choose how {mark(seat)} votes."
            word = await choose_word(g, decider, text, words, "vote", scope)
            ballots.append((seat, word))
            votes[word] += 1
            g.say(f"{mark(seat)} votes for {word}.", seat)
        for place, word in enumerate(self.words):
            scope.numbers[_FOR_WORDS - place] = votes[word]
        _finish(g, ballots)
        return True

    def __str__(self) -> str:
        return f"starting with you, each player votes for {listed(self.words, 'or')}"


class Votes(Amount, frozen=True):
    word: str
    place: int

    def value(self, g: World, scope: Scope) -> int:
        return scope.numbers.get(_FOR_WORDS - self.place, 0)

    def __str__(self) -> str:
        return f"(the votes for {self.word})"


class Elect(Effect, frozen=True):
    among: Group

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = self.among.find(g, scope)
        intent: Intent = "harm" if all(map(g.on_battlefield, things)) else "help"
        votes: Counter[int] = Counter()
        ballots = []
        for seat in _voters(g, scope.you):
            for thing in await choose(
                g, _decider(g, seat), things, 1, 1, "vote for", intent, scope
            ):
                ballots.append((seat, str(thing)))
                votes[thing] += 1
                g.say(f"{mark(seat)} votes for {g.name(thing)}.", seat)
        scope.named[_WINNERS] = [t for t in votes if votes[t] == max(votes.values())]
        _finish(g, ballots)
        return True

    def __str__(self) -> str:
        return f"starting with you, each player votes for a {self.among}"


class Elected(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        return scope.named.get(_WINNERS, [])

    def __str__(self) -> str:
        return "each with the most votes"


def _ballot(text: Text, at: int) -> tuple[str, str] | None:
    """The two words that were put to a vote before this place."""
    found = re.search(r"votes for ([a-z]+) or ([a-z]+) \.", " ".join(text.words[:at]))
    return (found[1], found[2]) if found else None


def _votes_for(ballot: tuple[str, str], word: str) -> Votes | None:
    return Votes(word, ballot.index(word)) if word in ballot else None


def _wins(ballot: tuple[str, str], word: str, or_ties: bool | None) -> Condition | None:
    if not (votes := _votes_for(ballot, word)):
        return None
    rival = Votes(ballot[1 - votes.place], 1 - votes.place)
    return Compared(votes, ">=" if or_ties else ">", rival)


_word = Token(lambda word: word if word.isalpha() and word.islower() else None)
_OPENING = "starting with you , each player votes for"
_after_an_election = Peek(lambda text, at: " votes for a" in " ".join(text.words[:at]) or None)

sentence.add(f"{_OPENING} _ or _", _word, _word, lambda a, b: Vote((a, b)))
sentence.add(f"{_OPENING} a|an _", singular, lambda group: Elect(group) if placed(group) else None)
condition.add(
    "_ _ gets more votes _",
    Peek(_ballot),
    _word,
    Maybe(one_of({"or the vote is tied": True})),
    _wins,
)
counted.add("_ _ vote(s)", Peek(_ballot), _word, _votes_for)
possessor.add(
    "each _ permanent|card|creature with the most votes or tied for most votes",
    _after_an_election,
    lambda _: Elected(),
)
for _words in ("you may vote an additional time", "you get an additional vote"):
    state.means(f"while voting , {_words}", (GameRule(YOU, "votes again"),))
for _words in ("will of the council", "council 's dilemma"):
    ability_word.means(_words, True)
state.means("you choose how each player votes", (VotesForAll(),))
event.means("players finish voting", (_FINISHED,))
player.add(
    "_ each opponent who voted for a choice you didn't vote for",
    here,
    lambda at: Each(narrowed(OPPONENTS, VotedOtherwise()), at),
)


def _protected_by_vote(letters: tuple[str, ...]) -> Effect:
    votes = [Votes(COLORS[letter], place) for place, letter in enumerate(letters)]
    gifts = (
        If(
            AllHold(tuple(Compared(own, ">=", rival) for rival in votes if rival != own)),
            Apply(of(THIS, gains(protection(((Colored(letter), own.word),))))),
        )
        for letter, own in zip(letters, votes, strict=True)
    )
    return Seq((Vote(tuple(one.word for one in votes)), *gifts))


sentence.add(
    f"{_OPENING} _ . ~ gains protection from each color with the most votes or tied for most votes",
    series(lex.color, "or"),
    _protected_by_vote,
)
