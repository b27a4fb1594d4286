"""Plays every automatic ability of a card in prepared games, and says which really happened."""

from itertools import chain

from bot.engine.effects.control import ByHand, Modal
from bot.engine.words.abilities import (
    Enchant,
    Keyword,
    Reminder,
)
from tests.oracle.attempts import combats, trials
from tests.oracle.trees import meaning
from tests.oracle.trial import Goal, abilities_of


def goals_of(card):
    """Keywords are left to their own tests, and to the combat that their creatures are put in."""
    for face in range(1 if card.layout in ("meld", "flip") else len(card.faces)):
        for ability in abilities_of(card, face):
            effect = getattr(ability, "effect", None)
            if isinstance(ability, Reminder | Keyword | Enchant) or isinstance(effect, ByHand):
                continue
            modal = effect and next(effect.own_parts(Modal), None)
            for mode in range(len(modal.modes)) if modal else [None]:
                yield Goal(face, ability, mode)


def exercise(card, goal):
    """Whether it came about. The invariants are checked in the game where it did, or the last."""
    trial = None
    for trial in chain(trials(card, goal), trials(card, goal._replace(rich=True))):
        if trial.succeeded:
            break
    if trial:
        trial.check()
    return bool(trial and trial.succeeded)


def fights(card):
    """A creature's keywords, in attack and in defence."""
    for face in range(len(card.faces)):
        keywords = [a for a in abilities_of(card, face) if isinstance(a, Keyword)]
        if "Creature" in card.faces[face].types and keywords:
            yield Goal(face, keywords[0]), frozenset(keyword.name for keyword in keywords)


class Sweep:
    """Each ability is played once, however many cards have it."""

    def __init__(self):
        self.seen = {}
        self.faults = []

    def _once(self, what, card, goal, attempt):
        if what not in self.seen:
            try:
                self.seen[what] = attempt()
            except Exception as error:
                self.seen[what] = False
                self.faults.append((card.name, str(goal), error))
        return self.seen[what]

    def over(self, cards):
        """Each card's goals, with whether they came about."""
        found = []
        for card in {card.name: card for card in cards}.values():
            for goal in goals_of(card):
                what = meaning(goal.ability), goal.mode, card.faces[goal.face].types
                done = self._once(what, card, goal, lambda: exercise(card, goal))  # noqa: B023
                found.append((card, goal, done))
            for goal, keywords in fights(card):
                self._once(keywords, card, goal, lambda: self._fight(card, goal))  # noqa: B023
        return found

    @staticmethod
    def _fight(card, goal):
        for _, trial in zip(range(2), combats(card, goal), strict=False):
            trial.check()
        return True
