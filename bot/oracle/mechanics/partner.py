"""Partner and its kin (CR 702.124). A player names one commander, so only the search is left."""

from bot.engine.effects.cards import Move
from bot.engine.effects.control import May, Seq
from bot.engine.effects.library import Search, Show, Shuffle
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.filters import Called
from bot.engine.words.groups import Objects, Players
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, Named, Targeted
from bot.engine.words.triggers import When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.parser import one_of

_PARTNER = (Keyword("partner"),)


def _partner_with(name: str) -> Abilities:
    seat = Targeted(1)
    fetch = Seq(
        (
            Search(Objects(None, (Called(name),)), who=seat, label=2),
            Show(Named(2), True, seat),
            Move(Named(2), "hand"),
            Shuffle(seat),
        )
    )
    offer = May(fetch, Target(1, Players()), f"search for {name}")
    return (*_PARTNER, Triggered((When("move", what=THIS, dest="battlefield"),), offer))


keyword.add("partner with _", lex.name, _partner_with)
for _words in ("partner", "friends forever", "choose a background", "doctor 's companion"):
    keyword.means(_words, _PARTNER)
keyword.add(
    "partner — _",
    one_of(
        dict.fromkeys(("character select", "father & son", "friends forever", "survivors"), True)
    ),
    lambda _: _PARTNER,
)
