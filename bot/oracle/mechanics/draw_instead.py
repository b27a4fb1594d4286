""" "If you would draw a card, … instead" (CR 121.6, 614.11), and dredge (CR 702.52).

A card or land taken in the draft is a draw, so these apply to it too (rule 1.13).
"""

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.library import Mill
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.amounts import Count, EventAmount
from bot.engine.words.conditions import Compared, During
from bot.engine.words.effect import Ability
from bot.engine.words.node import Num, holds_a
from bot.engine.words.replacements import Replace, Skip, Would
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, TopCards
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.replacements import in_place_of, otherwise, replaces, resized, so_many
from bot.oracle.grammar.rules import any_player, condition, keyword
from bot.oracle.grammar.sentences import full, plain
from bot.oracle.parser import Rule

drawing: Rule[Would] = Rule()
drawing.add("_ would draw a card", any_player, lambda who: Would("draw", who=who))
drawing.add(
    "_ would draw a card except the first one you|they draw in each of your|their draw steps",
    any_player,
    lambda who: Would("draw", who=who, word=""),
)
replaces(drawing, otherwise, in_place_of)

_SKIPPED = Replace(Would("draw"), Skip())
skipping: Rule[Replace] = Rule()
skipping.means("[that player] skip(s) that draw instead", _SKIPPED)
skipping.means(
    "you may skip that draw instead", structs.replace(_SKIPPED, question="skip that draw")
)
skipping.add(
    "instead that player skips that draw and _",
    plain,
    lambda what: structs.replace(_SKIPPED, then=what),
)
replaces(drawing, skipping, in_place_of)

_IN_YOUR_DRAW_STEP = Would("draw", who=YOU, provided=During(("draw", "draft"), yours=True))
paragraph.add(
    "if you would draw a card during your draw step , instead you may skip that draw . "
    "if you do , _ .",
    full,
    lambda then: (
        None
        if holds_a(then, Target)
        else (Static((Replace(_IN_YOUR_DRAW_STEP, Skip(), then, "skip that draw"),)),)
    ),
)

several: Rule[Would] = Rule()
several.means("you would draw one or more cards", Would("draws", who=YOU))
more: Rule[Replace] = Rule()
more.add("[you] draw _ instead", so_many("cards"), resized)
replaces(several, more, in_place_of)
many: Rule[Would] = Rule()
many.add(
    "_ would draw _ or more cards",
    any_player,
    lex.number,
    lambda who, n: (
        Would("draws", who=who, provided=Compared(EventAmount(), ">=", Num(n))) if n > 1 else None
    ),
)
replaces(many, otherwise, in_place_of)


def _dredge(count: int) -> tuple[Ability, ...]:
    dredged = Seq((Mill(YOU, Num(count)), Move(THIS, "hand", "graveyard")))
    enough = Compared(Count(TopCards(YOU, Num(count))), ">=", Num(count))  # CR 702.52b
    would = Would("draw", who=YOU, provided=enough)
    return Keyword("dredge"), Static(
        (Replace(would, Skip(), dredged, f"dredge {count}"),), zone="graveyard"
    )


keyword.add("dredge _", lex.number, _dredge)
condition.means("your library has no cards in it", Compared(Count(TopCards(YOU)), "==", Num(0)))
