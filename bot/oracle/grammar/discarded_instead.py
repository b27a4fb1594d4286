"""A discard that an opponent's spell or ability causes, and where the card goes instead."""

from bot.engine.actions.causes import acting
from bot.engine.effects.library import Show
from bot.engine.state import Scope
from bot.engine.words.abilities import Static
from bot.engine.words.effect import Ability
from bot.engine.words.node import Condition
from bot.engine.words.replacements import Replace, SendTo, Would
from bot.engine.words.things import THIS, YOU, FromEvent
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.rules import state


class ByAnOpponent(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        cause = acting(g)
        return cause is not None and g.controller(cause) != scope.you

    def __str__(self) -> str:
        return "a spell or ability of an opponent causes it"


_FORCED = Would(
    "move", THIS, origin="hand", dest="graveyard", word="discard", provided=ByAnOpponent()
)
_CAUSED = "if a spell or ability an opponent controls causes you to discard"


_INSTEAD = "instead of putting it into your graveyard ."


def _enters(counters: tuple[str, int] | None = None) -> tuple[Ability, ...]:
    return (Static((Replace(_FORCED, SendTo("battlefield", counters=counters)),), zone=None),)


paragraph.add(f"{_CAUSED} ~ , put it onto the battlefield {_INSTEAD}", _enters)
paragraph.add(
    f"{_CAUSED} ~ , put it onto the battlefield with _ _ counters on it {_INSTEAD}",
    lex.number,
    lex.counter_kind,
    lambda n, kind: _enters((kind, n)),
)


class _RevealIt(Show, frozen=True):
    def possible(self, g: World, scope: Scope) -> bool:
        return True  # the offer is made before the scope has the event


_YOURS = Would("move", who=YOU, origin="hand", word="discard", provided=ByAnOpponent())
state.means(
    f"{_CAUSED} a card , you may reveal that card and put it on top of your library instead "
    "of putting it anywhere else",
    (
        Replace(
            _YOURS,
            SendTo("library"),
            _RevealIt(FromEvent("obj"), to_all=True),
            "put it on top of your library",
        ),
    ),
)
