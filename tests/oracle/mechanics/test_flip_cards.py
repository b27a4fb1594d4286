"""Flip cards (CR 710)."""

from bot.cards.card import Card
from tests.oracle.table import cases, check_everywhere, has, use
from tests.support.made_up import creature

_PUPIL = creature("Pupil", "1/1", "{0}: Flip Pupil.").front
_MASTER = creature("Master", "4/3", "{0}: Flip Master.").front
_FLIPPER = has(Card("Pupil // Master", (_PUPIL, _MASTER), "flip"))


@cases(
    (_FLIPPER, use(name="Pupil"), "Pupil named Master, 4/3", use(name="Master"), ""),
    (has("{0}: Flip ~."), use(), ""),
)
def test_flipping(case):
    check_everywhere(case)
