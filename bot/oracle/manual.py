"""A manual ability, with all that can be read of it: when it is due, its targets, its steps."""

import re
from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from bot.engine.costs.kinds import Mana
from bot.engine.effects.by_hand import USE_NOW, InSteps, Step, Usable
from bot.engine.effects.control import ByHand, If, Modal
from bot.engine.effects.lasting import Apply
from bot.engine.effects.paying import Pay
from bot.engine.state import Zone
from bot.engine.words.abilities import Activated, Reminder, Spell
from bot.engine.words.blanks import BLANKS, FIRST_KEY, AskedCondition, AskedFilter, AskedThings
from bot.engine.words.effect import Ability, Cost, Effect
from bot.engine.words.filters import CastWith
from bot.engine.words.node import Amount, Node, Num, holds_a, rebuilt
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import Chosen
from bot.oracle.binding import only_meaning
from bot.oracle.finishing import costs_x, homed
from bot.oracle.grammar.gaps import after_joint
from bot.oracle.grammar.rules import cost, sentence
from bot.oracle.grammar.unread import Unread, due, due_if
from bot.oracle.manual_targets import loosened
from bot.oracle.parser import LooseText, TooTangled
from bot.oracle.referents import Setting
from bot.oracle.step_binding import Due, Piece, bound
from bot.oracle.steps import Cutter, outside_quotes, sentences
from bot.oracle.text import SELF, Text

_PAID_KEY = FIRST_KEY - 1
LONGEST = 1_000  # characters in a paragraph
_MODE = re.compile(r"(?:^|(?<=\n))(?:• (?:[^—.\n]+ — )?|\+ [^—\n]+ — |(?:\{P\})+ — )")
_LABEL = re.compile(r"(?![Cc]hoose)\w[^—.,:\"\n]* — ")
# Under one of these words, a target may not be needed, or not be chosen by its controller, or yet.
_IN_DOUBT = {
    "if",
    "when",
    "whenever",
    "beginning",
    "each",
    "instead",
    "choice",
    "chooses",
    "random",
}
_TRIGGERS = re.compile(r"(?:when|whenever|at|as(?! long| an add)) ").match
_NOT_A_STEP = re.compile(r"activate |this ability (?:triggers|costs) |do this only ")


class Context(NamedTuple):
    name: str
    setting: Setting
    trusted: bool = True  # nothing else on the card can change which targets and modes it needs
    ready: bool = True  # what can be read may be offered as steps


def ability(words: str, context: Context, comes_due: bool = True) -> tuple[Ability, ...]:
    """Of one paragraph."""
    with suppress(TooTangled, RecursionError):
        if comes_due and len(words) <= LONGEST:
            return _coming_due(words, context) or (reminder(words, context),)
    return (Reminder(),)


def _coming_due(words: str, context: Context) -> tuple[Ability, ...] | None:
    """None unless its cost or its trigger can be read."""
    for rule in (due_if, due):
        readings = rule.whole(Text(words))
        if not (meaning := only_meaning(readings, context.setting)):
            continue
        heads = next(one for one in readings if only_meaning([one], context.setting))
        if not all(isinstance(h, Due) and isinstance(h.effect, Unread) for h in heads):
            return meaning
        text = LooseText(words)
        return tuple(
            part
            for head in heads
            if isinstance(head, Due) and isinstance(head.effect, Unread)
            for part in homed(_in_steps(head, text, head.effect.start, context))
        )
    return None


def spell(words: str, context: Context) -> Ability:
    """All that an instant or sorcery does as it resolves."""
    bare = Spell(ByHand())
    return _in_steps(bare, LooseText(words), 0, context) if len(words) <= LONGEST else bare


def reminder(words: str, context: Context) -> Reminder:
    """For an ability that the engine cannot bring due."""
    with suppress(TooTangled, RecursionError):
        if len(words) <= LONGEST:
            return _usable(words, context) or Reminder()
    return Reminder()


def _usable(words: str, context: Context) -> Usable | None:
    text = LooseText(words)
    first = _word_after(text, label.end()) if (label := _LABEL.match(words)) else 0
    _, stop = next(sentences(text, first, len(text.words)), (0, 0))
    marks = [at for at in outside_quotes(text, first, stop) if text.words[at] in (":", ",")]
    colon = next((at for at in marks if text.words[at] == ":"), None)
    if colon is not None:
        start, costs = colon + 1, _readable_costs(text, first, colon, context.setting)
    elif marks and _TRIGGERS(" ".join(text.words[first:stop])):
        cutter = Cutter(Spell(ByHand()), text, context.setting)
        fitting = (
            at for at in marks if after_joint(text, at) or cutter.meanings(sentence, at + 1, stop)
        )
        start = next(fitting, marks[0]) + 1
        costs = ()
    elif stop == len(text.words) and (mana := re.search(r"(?:\{[^{}]*\})+", words)):  # a keyword
        return Usable(Activated((Mana(mana[0]),), ByHand()), ("hand", "battlefield", "graveyard"))
    elif re.search(r"\byou may (?:cast|play|pay)\b", words, re.I):
        return Usable(Activated((), ByHand()), _zones(words))
    else:
        return _standing(text, first, context) if context.ready else None
    setting = context.setting._replace(has_x=False)
    use = _in_steps(Activated((), ByHand()), text, start, context._replace(setting=setting), first)
    assert isinstance(use, Activated)
    effect = use.effect if isinstance(use.effect, InSteps) else InSteps()
    if colon is not None:
        effect = structs.replace(
            effect, steps=(*_paying(text, first, colon, context), *effect.steps)
        )
    return Usable(
        Activated(costs, effect, name=USE_NOW, text=_printed(words, context)), _zones(words)
    )


def _standing(text: LooseText, start: int, context: Context) -> Usable | None:
    """A static ability that changes permanents can be applied to those that are there now."""
    words = text.words
    depends = words[start : start + 3] == ["as", "long", "as"] or words[start] == "during"
    first = words.index(",", start) + 1 if depends and "," in words[start:] else start
    if words.count(".") != 1 or "long" in words[first:] or "during" in words[first:]:
        return None
    use = _in_steps(Activated((), ByHand()), text, first, context, start if depends else None)
    steps = use.effect.steps if isinstance(use.effect, InSteps) else ()
    if len(steps) != 1 or not isinstance(effect := steps[0].effect, Apply):
        return None
    if effect.until != "forever" or not all(isinstance(part, Modify) for part in effect.parts):
        return None
    # Nothing watches its condition, or a number in it, so that is good for one turn.
    amounts = (part for part in effect.walk() if isinstance(part, Amount))
    brief = depends or not all(isinstance(amount, Num) for amount in amounts)
    step = Step(
        structs.replace(effect, until="end of turn" if brief else "source leaves"),
        left=(
            *filter(None, [_printed(text.between(start, first), context).rstrip(",")]),
            *steps[0].left,
        ),
        text=f"{steps[0].text} ({'for this turn' if brief else 'while this stays'})",
    )
    return Usable(Activated((), InSteps((step,)), name=USE_NOW), ())


def doubting_costs(ability: Ability) -> Ability:
    """Where a card's optional cost is manual too, the player says whether it was paid."""

    def doubt(node: Node) -> Node:
        node = rebuilt(node, doubt)
        if isinstance(node, Target):
            return loosened(node, optional=True)
        if isinstance(node, If) and holds_a(node.condition, CastWith):
            return structs.replace(node, condition=AskedCondition(_PAID_KEY, str(node.condition)))
        if isinstance(node, Step) and node.effect:
            asked = (part for part in node.effect.walk() if isinstance(part, AskedCondition))
            return structs.replace(node, left=tuple(dict.fromkeys((*node.left, *map(str, asked)))))
        return node

    return rebuilt(ability, doubt) if holds_a(ability, InSteps) else ability


def _zones(words: str) -> tuple[Zone, ...]:
    if re.search(r"~ (?:from|is in) your graveyard", words):
        return ("graveyard",)
    in_hand = re.search(r"[Dd]iscard ~|~ from your hand|cast ~|~'s mana cost|cycle ~", words)
    return ("hand",) if in_hand else ("battlefield", "command")


def _costs(text: Text, start: int, end: int, setting: Setting) -> list[tuple[Cost | None, str]]:
    """Each with its words. One that cannot be read is None."""
    found: list[tuple[Cost | None, str]] = []
    for stop in [at for at in range(start, end) if text.words[at] == ","] + [end]:
        words = text.between(start, stop)
        readings = [(Activated((one,), ByHand()),) for one in cost.whole(Text(words))]
        (read,) = only_meaning(readings, setting) or (None,)
        known = isinstance(read, Activated) and "X" not in words and not costs_x(read.costs)
        found.append((read.costs[0] if known and isinstance(read, Activated) else None, words))
        start = stop + 1
    return found


def _readable_costs(text: Text, start: int, end: int, setting: Setting) -> tuple[Cost, ...]:
    return tuple(one for one, _ in _costs(text, start, end, setting) if one)


def _paying(text: Text, start: int, end: int, context: Context) -> list[Step]:
    costs = _costs(text, start, end, context.setting)
    read, unread = [pair for pair in costs if pair[0]], [pair for pair in costs if not pair[0]]
    pay = Pay(tuple(one for one, _ in read if one))
    return [
        Step(effect, text=_printed("Pay: " + ", ".join(words for _, words in pairs), context))
        for effect, pairs in ((pay, read), (None, unread))
        if pairs
    ]


def _word_after(text: Text, offset: int) -> int:
    return next((at for at, span in enumerate(text.spans) if span[0] >= offset), len(text.words))


def _printed(words: str, context: Context) -> str:
    words = re.sub(r'"[^"]*"', lambda quoted: quoted[0].replace(SELF, "this"), words)
    return words.replace(SELF, context.name).replace("¬", context.name).replace("s 's ", "s' ")


def _in_steps(
    head: Due, text: LooseText, start: int, context: Context, unread: int | None = None
) -> Due:
    """`unread` is where the words before the effect start, if they could not be read."""
    cutter, size = Cutter(head, text, context.setting, context.ready), len(text.words)
    if unread is not None:
        cutter.leave(unread, start, aims=False)
    cutter.first = start
    offset = text.spans[start][0] if start < size else len(text.source)
    if label := _LABEL.match(text.source, offset):
        start = _word_after(text, label.end())
    bullets = [m for m in _MODE.finditer(text.source) if m.start() >= offset]
    opening = _word_after(text, bullets[0].start()) if bullets else size
    heading = " ".join(text.words[start:opening])
    is_modal = bool(bullets) and (not heading or heading.startswith("choose "))
    if not is_modal:
        _cut_lines(cutter, start, opening)
    labels = []
    for place, bullet in enumerate(bullets):
        stop = text.source.find("\n", bullet.start())
        first, end = _word_after(text, bullet.end()), _word_after(text, stop) if stop > 0 else size
        cutter.mode = place
        cutter.cut(first, end)
        labels.append(_printed(text.between(_word_after(text, bullet.start()), end), context))
    if bullets and end < size:
        cutter.mode = None
        _cut_lines(cutter, end, size)
    whole, pieces = bound(head, cutter.pieces, text, context.setting)
    pieces = pieces[unread is not None :]
    replaced = any("instead" in text.words[p.start : p.end] for p in pieces if not p.is_whole)
    optional = not context.trusted or replaced or (bool(bullets) and not is_modal)
    steps = [
        (piece.mode if is_modal else None, _step(piece, text, start, context, optional))
        for piece in pieces
        if piece.effect or not _NOT_A_STEP.match(" ".join(text.words[piece.start : piece.end]))
    ]
    modal = None
    if is_modal:
        modes = [InSteps(tuple(s for m, s in steps if m == mode)) for mode in range(len(bullets))]
        just_one = context.trusted and heading == "choose one —"
        least = 1 if just_one or not heading else 0
        names = tuple(label.removeprefix("• ") for label in labels)
        modal = Modal(tuple(modes), least, 1 if just_one else len(modes), labels=names)
    return structs.replace(whole, effect=InSteps(tuple(s for m, s in steps if m is None), modal))


def _cut_lines(cutter: Cutter, start: int, end: int) -> None:
    """A spell's text can have another ability in it, whose words are not part of its effect."""
    text = cutter.text
    breaks = [_word_after(text, match.end()) for match in re.finditer("\n", text.source)]
    for stop in [*(at for at in breaks if start < at < end), end] if start < end else ():
        marks = (text.words[at] for at in outside_quotes(text, start, stop))
        if isinstance(cutter.head, Spell) and ":" in marks:
            cutter.leave(start, stop - 1, aims=False)
        else:
            cutter.cut(start, stop)
        start = stop


def _step(piece: Piece, text: Text, start: int, context: Context, optional: bool) -> Step:
    """`start` is where the whole effect does."""
    words = _printed(text.between(piece.start, piece.end), context).rstrip(",")
    words = words[:1].upper() + words[1:]
    if not piece.effect:
        spans = sentences(text, start, len(text.words))
        first, stop = next(span for span in spans if span[1] >= piece.end)
        optional = optional or not _IN_DOUBT.isdisjoint(text.words[first:stop])
        targets = (loosened(target, optional, not context.ready) for target in piece.targets)
        return Step(None, tuple(targets), text=words)

    def tidy(node: Node, optional: bool) -> Node:
        node = rebuilt(node, lambda part: tidy(part, optional and not isinstance(part, Ability)))
        if isinstance(node, Target):
            return loosened(node, optional)
        if isinstance(node, Chosen) and holds_a(node, AskedFilter):  # perhaps none of them fits
            return structs.replace(node, least=0)
        if isinstance(node, BLANKS):
            return structs.replace(node, words=_printed(node.words, context))
        return node

    judged = bool(piece.frame) or holds_a(piece.effect, AskedCondition)
    effect = tidy(piece.effect, optional or judged)
    assert isinstance(effect, Effect)
    blanks = (p for p in effect.walk() if isinstance(p, BLANKS) and not isinstance(p, AskedThings))
    left = dict.fromkeys(filter(None, (_printed(piece.frame, context), *(b.words for b in blanks))))
    aims = (part for part in piece.effect.walk() if isinstance(part, Target))
    if any(loosened(aim, optional=False).group != aim.group for aim in aims):
        left["whether the target fits"] = None
    return Step(effect, left=tuple(left), text=words)
