"""Choices that an opponent makes, or that are made once for each player."""

from collections.abc import Sequence

from bot.engine.asking import choose
from bot.engine.effects.cards import Move
from bot.engine.effects.choices import Pick
from bot.engine.prompts import Intent
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Not, OwnedBy, Same
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import ONE, Amount, Group, Things, each, holds_a, phrase
from bot.engine.words.targets import Target, how_many_words, tag
from bot.engine.words.things import CURRENT, OPPONENTS, YOU, Chosen, Each, Named
from bot.engine.world import World
from bot.oracle.grammar.cards import wanted_card
from bot.oracle.grammar.choices import choice
from bot.oracle.grammar.clauses import done_by, reports
from bot.oracle.grammar.references import PLAYERS, Quantity, quantity
from bot.oracle.grammar.results import seats
from bot.oracle.grammar.rules import Noun, clause, noun, objects, player, singular
from bot.oracle.grammar.sentences import body, plain
from bot.oracle.joining import in_turn, steps
from bot.oracle.marks import Pronoun, here, swapped

# An opponent


def _an_opponent_picks(at: int, what: Effect) -> Effect | None:
    if not isinstance(steps(what)[0], Pick) or holds_a(what, Target):
        return None
    theirs = done_by(Named(at), what)
    return theirs and in_turn((Pick(Chosen(OPPONENTS, label=at)), theirs))


class ChosenByOpponent(Chosen, frozen=True):
    async def pick(
        self,
        g: World,
        scope: Scope,
        purpose: str = "",
        intent: Intent = "",
        seat: int | None = None,
        within: Sequence[int] | None = None,
    ) -> list[int]:
        others = OPPONENTS.find(g, scope) if self.candidates(g, scope, within) else []
        text, scope.named[self.label] = "choose the opponent who picks.", []
        for other in await choose(g, scope.you, others, 1, 1, "piles", "", scope, text=text):
            return await super().pick(g, scope, purpose, intent, other, within)
        return []

    def __str__(self) -> str:
        return f"{super().__str__()} that an opponent picks"


def _theirs_to_pick(at: int, group: Group) -> Chosen | None:
    kind = wanted_card(group)
    return kind and ChosenByOpponent(Objects("graveyard", (*kind.parts, OwnedBy(YOU))), label=at)


clause.add("_ an opponent _", here, reports, _an_opponent_picks)
choice.add("_ a|an _ of an opponent 's choice from your graveyard", here, singular, _theirs_to_pick)
player.add(
    "each of _ that player 's opponents _",
    here,
    here,
    lambda at, end: Each(Players((Not(Same(Pronoun(at, "player"))),)), end - 1),
)

# For each player

_EVERYONE = Each(PLAYERS)


class ChosenForEach(Chosen, frozen=True):
    """So many for each player, whom the group calls `Current`. They are acted on together."""

    players: Things = _EVERYONE
    each: Amount | None = ONE

    async def pick(
        self,
        g: World,
        scope: Scope,
        purpose: str = "",
        intent: Intent = "",
        seat: int | None = None,
        within: Sequence[int] | None = None,
    ) -> list[int]:
        one = Chosen(self.group, self.each, self.least, self.at_random, self.label)
        picked: list[int] = []
        for _ in each(self.players.find(g, scope), scope):
            picked += await one.pick(g, scope, purpose, intent, seat, within)
        scope.named[self.label] = picked
        return picked

    def enough(self, g: World, scope: Scope, within: Sequence[int] | None = None) -> bool:
        return True

    def __str__(self) -> str:
        how_many = how_many_words(self.each, self.least) or "one"
        return phrase(f"for {self.players},", how_many, self.group, tag(self.label))


def _from_each_graveyard(at: int, many: Quantity, it: Noun) -> Chosen | None:
    if not (kind := wanted_card(it.group)) or many.plural != it.plural:
        return None
    group = Objects("graveyard", (*kind.parts, OwnedBy(CURRENT)))
    return ChosenForEach(group, None, many.least, label=at, each=many.most)


def _one_choice_each(who: Players, what: Effect) -> Effect | None:
    choices = [part for part in what.walk() if isinstance(part, Chosen)]
    pronouns = {part for part in what.walk() if isinstance(part, Pronoun)}
    if len(choices) != 1 or len(pronouns) != 1 or len(steps(what)) > 1 or holds_a(what, Target):
        return None
    (it,), (them,) = choices, pronouns
    if them.form != "player" or them not in it.walk() or it not in what.children():
        return None
    group = swapped(it.group, them, CURRENT)
    return swapped(
        what, it, ChosenForEach(group, None, it.least, it.at_random, it.label, Each(who), it.count)
    )


def _owners_shuffle(cards: Things) -> Effect | None:
    return Move(cards, "library", shuffled=True) if isinstance(cards, Pronoun) else None


choice.add("_ _ _ from|in each graveyard", here, quantity, noun, _from_each_graveyard)
body.add("for each _ , _", seats, plain, _one_choice_each)
clause.add("their owners shuffle _ into their libraries", objects, _owners_shuffle)
clause.add("the owners of _ shuffle them into their libraries", objects, _owners_shuffle)
