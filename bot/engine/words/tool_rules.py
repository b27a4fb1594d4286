"""The rules that a tool can leave on players and permanents. They are on no card."""

from bot.engine.words.casting import Permit
from bot.engine.words.node import ONE, Node, key
from bot.engine.words.replacements import Prevent, Replace, Would
from bot.engine.words.statics import Rule, RuleName
from bot.engine.words.things import Named
from bot.engine.words.ways import CAST, PLAY

AFFECTED = Named(1)


def _rules(*names: RuleName) -> tuple[Rule, ...]:
    return tuple(Rule(AFFECTED, name) for name in names)


RESTRICTIONS = {
    "can't attack or block": _rules("can't attack", "can't block"),
    "can't attack": _rules("can't attack"),
    "can't block": _rules("can't block"),
    "can't be blocked": _rules("can't be blocked"),
    "must attack": _rules("must attack"),
    "must block": _rules("must block"),
    "must be blocked": _rules("must be blocked"),
    "doesn't untap": _rules("doesn't untap"),
    "can't use its abilities": _rules("can't activate"),
}
SHIELD = Replace(Would("damage", whom=AFFECTED), Prevent(), shield=ONE)  # its size is in `Lasting`
PREVENTIONS = {
    "all damage to it": Replace(Would("damage", whom=AFFECTED), Prevent()),
    "the next damage to it": SHIELD,
    "combat damage to it": Replace(Would("damage", whom=AFFECTED, word="combat"), Prevent()),
    "all damage by it": Replace(Would("damage", AFFECTED), Prevent()),
    "combat damage by it": Replace(Would("damage", AFFECTED, word="combat"), Prevent()),
}
FOG = Replace(Would("damage", word="combat"), Prevent())
PERMITS = {"play": Permit(AFFECTED, PLAY), "cast": Permit(AFFECTED, CAST)}

_ALL = (*(rule for rules in RESTRICTIONS.values() for rule in rules), *PREVENTIONS.values(), FOG)
BY_KEY: dict[str, Node] = {key(node): node for node in (*_ALL, *PERMITS.values())}
