"""Voting (CR 701.38)."""

import re
from collections import Counter

from bot.engine.asking import choose, choose_word
from bot.engine.events import mark
from bot.engine.prompts import Intent
from bot.engine.state import Scope
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Condition, Group, Things, listed
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import YOU
from bot.engine.world import World
from bot.oracle.grammar.abilities import ability_word
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.groups import placed
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import condition, sentence, singular, state
from bot.oracle.parser import Maybe, Peek, Token, one_of
from bot.oracle.text import Text

_FOR_WORDS, _WINNERS = -40, -39  # labels: the votes for each word count down from the first


def _voters(g: World, first: int) -> list[int]:
    seats = g.in_succession(first)
    return [seat for seat in seats for _ in range(1 + len(g.rules(seat, "votes again")))]


class Vote(Effect, frozen=True):
    words: tuple[str, ...]

    async def resolve(self, g: World, scope: Scope) -> bool:
        words = {word: word.capitalize() for word in self.words}
        votes: Counter[str] = Counter()
        for seat in _voters(g, scope.you):
            word = await choose_word(g, seat, "vote.", words, "vote", scope)
            votes[word] += 1
            g.say(f"{mark(seat)} votes for {word}.", seat)
        for place, word in enumerate(self.words):
            scope.numbers[_FOR_WORDS - place] = votes[word]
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
        for seat in _voters(g, scope.you):
            for thing in await choose(g, seat, things, 1, 1, "vote for", intent, scope):
                votes[thing] += 1
                g.say(f"{mark(seat)} votes for {g.name(thing)}.", seat)
        scope.named[_WINNERS] = [t for t in votes if votes[t] == max(votes.values())]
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
