"""The rules that topics share. Each is filled in by the modules beside this one."""

from typing import NamedTuple

from bot.engine.state import Until
from bot.engine.words.abilities import Continuous
from bot.engine.words.effect import Ability, Cost, Effect
from bot.engine.words.filters import Op
from bot.engine.words.node import Amount, Condition, Filter, Group, Things
from bot.engine.words.triggers import Trigger
from bot.oracle.parser import Rule

Parts = tuple[Continuous, ...]
Triggers = tuple[Trigger, ...]


class Noun(NamedTuple):
    group: Group
    plural: bool


class Bound(NamedTuple):
    """ "3 or less"."""

    op: Op
    amount: Amount


# Nouns. A card with no zone given has the zone None.
adjective: Rule[Filter] = Rule()  # red, nonland, attacking or blocking
noun: Rule[Noun] = Rule()  # creature you control with flying
singular: Rule[Group] = Rule()
plural: Rule[Group] = Rule()
described: Rule[Filter] = Rule()  # after "it's": red, a creature card

# References
player: Rule[Things] = Rule()  # you, target opponent, each player
any_player: Rule[Things] = Rule()  # the same, and "an opponent" as a test
whose: Rule[Things] = Rule()  # your, target player's
objects: Rule[Things] = Rule()  # ~, it, target creature, creatures you control
picked: Rule[Things] = Rule()  # the same, and "a creature you control" as a choice
tested: Rule[Things] = Rule()  # the same, and "a creature you control" as a test
owner: Rule[Things] = Rule()  # its, that creature's
recipient: Rule[Things] = Rule()  # objects, players, any target

# Numbers
count: Rule[Amount] = Rule()  # a, three, X, that many
amount: Rule[Amount] = Rule()  # the number of …, its power
for_each: Rule[Amount] = Rule()  # what follows "for each"
bound: Rule[Bound] = Rule()

condition: Rule[Condition] = Rule()
duration: Rule[Until] = Rule()
cost: Rule[Cost] = Rule()
costs: Rule[tuple[Cost, ...]] = Rule()
event: Rule[Triggers] = Rule()  # what follows "when" or "whenever"
moment: Rule[Trigger] = Rule()  # what follows "at"
trigger: Rule[Triggers] = Rule()

# Effects. `SUBJECT` stands for whoever does it.
action: Rule[Effect] = Rule()  # of a player: draw a card, destroy target creature
deed: Rule[Effect] = Rule()  # of an object: deals 2 damage to any target
trait: Rule[Parts] = Rule()  # of an object, for a time: gets +1/+1, can't block
traits: Rule[Parts] = Rule()
state: Rule[Parts] = Rule()  # a whole continuous clause: you can't gain life
clause: Rule[Effect] = Rule()  # with its own subject
sentence: Rule[Effect] = Rule()
effect: Rule[Effect] = Rule()  # sentences, with their stops

keyword: Rule[tuple[Ability, ...]] = Rule()
granted: Rule[tuple[Ability, ...]] = Rule()  # flying, vigilance, and "{T}: …"
static: Rule[Ability] = Rule()
ability: Rule[tuple[Ability, ...]] = Rule()  # a whole paragraph
