"""Putting clauses and sentences together, where one changes what another means."""

from collections.abc import Callable
from math import inf

from msgspec import structs

from bot.engine.costs.kinds import Mana
from bot.engine.effects.cards import Destroy, Move
from bot.engine.effects.choices import FlipCoin
from bot.engine.effects.control import ForEach, If, IfDone, Later, May, OneOf, Repeat, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.library import Search, Shuffle
from bot.engine.effects.life import Damage, GainLife, LoseLife
from bot.engine.effects.mana import AddMana
from bot.engine.effects.paying import Pay
from bot.engine.effects.spells import CopySpell, Counter
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Change, Until
from bot.engine.words.amounts import Count, Locked, NotBelowZero, Plus, Stat, Times, X
from bot.engine.words.casting import Permit
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Not, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, N, Node, Num, Things, holds_a, rebuilt
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, Chosen, ControllerOf, Each, Those, TopCards
from bot.oracle.instead import are_alike, leaves_doubt
from bot.oracle.marks import OnlyIf, Pronoun, Rider, swapped, unsaid

# Words that need something of the sentence before theirs, and what the two sentences become.
LOOKS_BACK: dict[type[Node], Callable[[Effect, Effect], tuple[Effect, ...] | None]] = {}
_THEY = ("those", "them")


def steps(effect: Effect) -> tuple[Effect, ...]:
    return effect.effects if isinstance(effect, Seq) else (effect,)


def in_turn(effects: tuple[Effect, ...]) -> Effect:
    flat = tuple(step for effect in effects for step in steps(effect))
    return flat[0] if len(flat) == 1 else Seq(flat)


def in_one_breath(effects: tuple[Effect, ...]) -> Effect | None:
    """Clauses of one sentence. A duration at its end covers those before it that have none."""
    found: list[Effect] = []
    for step in reversed(steps(in_turn(effects))):
        following = found[0] if found else None
        if isinstance(following, OneOf):
            following = following.options[0]
        if isinstance(step, Apply) and isinstance(following, Apply) and step.until == "forever":
            if _subjects(step) == _subjects(following) and following is found[0]:
                return None  # that is one list of traits, and is read as one
            step = structs.replace(step, until=following.until)
        found.insert(0, step)
    return in_turn(tuple(found))


def _subjects(effect: Apply) -> set[object]:
    return {getattr(part, "what", None) for part in effect.parts}


def lasting(until: Until, effect: Effect) -> Effect | None:
    """ "Until end of turn, …"."""

    def timed(node: Node) -> Node:
        if isinstance(node, Apply):
            return structs.replace(node, until=until) if node.until == "forever" else node
        return rebuilt(node, timed) if isinstance(node, Effect) else node

    result = timed(effect)
    return result if result != effect and isinstance(result, Effect) else None


def with_x(node: N, amount: Amount) -> N | None:
    """ "…, where X is …"."""
    node = swapped(node, Mana("{X}"), Mana("{1}", X())) if holds_a(node, Pay) else node
    if not holds_a(node, X):
        return None
    if any(isinstance(part, Stat | Plus) for part in amount.walk()):
        amount = NotBelowZero(amount)
    if isinstance(node, Effect):
        amount = Locked(amount)
    return swapped(node, X(), amount)


def with_text(token: CreateToken, words: str) -> CreateToken | None:
    if not token.face:
        return None
    text = f"{token.face.text}\n{words.replace('~', 'this token')}".strip()
    return structs.replace(token, face=structs.replace(token.face, text=text))


def for_each(amount: Amount, effect: Effect) -> Effect | None:
    if any(isinstance(part, Target) for part in effect.walk()):
        return None  # a target for each: the engine has a fixed list of slots
    if isinstance(amount, Count) and isinstance(amount.things, Those):
        controllers = (part for part in effect.walk() if isinstance(part, ControllerOf))
        if any(isinstance(it.things, Pronoun) and it.things.form == "it" for it in controllers):
            return None  # each has a controller of its own: see `grammar/this_way`
    if isinstance(effect, CreateToken) and not (effect.copy_of or effect.attached_to):
        return structs.replace(effect, count=Times(effect.count, amount))
    if isinstance(amount, Count) and _copies_each(amount.things, effect):
        return structs.replace(effect, copy_of=amount.things)  # they enter together
    if isinstance(amount, Count) and any(isinstance(part, Pronoun) for part in effect.walk()):
        return ForEach(amount.things, effect) if isinstance(amount.things, Each) else None
    return once_for_each(amount, effect)


def _copies_each(them: Things, effect: Effect) -> bool:
    """ "For each creature you control, create a token that's a copy of that creature"."""
    if type(effect) is not CreateToken or effect.who != YOU:
        return False
    words = [part for part in effect.walk() if isinstance(part, Pronoun)]
    if words != [effect.copy_of] or words[0].form not in ("it", "that"):
        return False
    if isinstance(them, Each):
        return isinstance(them.group, Objects) and them.group.zone == "battlefield"
    return isinstance(them, Pronoun)


def once_for_each(amount: Amount, effect: Effect) -> Effect:
    """ "For each card, you gain 1 life" is one gain, however many cards there are."""
    steps = effect.effects if type(effect) is Seq else (effect,)
    lives = [step for step in steps if isinstance(step, GainLife | LoseLife)]
    if not lives or not all(step in lives or isinstance(step, AddMana) for step in steps):
        return Repeat(amount, effect)
    return in_turn(
        tuple(
            structs.replace(step, amount=Times(step.amount, amount))
            if isinstance(step, GainLife | LoseLife)
            else Repeat(amount, step)
            for step in steps
        )
    )


def joined(sentences: tuple[Effect, ...]) -> Effect | None:
    found: list[Effect] = []
    for sentence in sentences:
        if defined := [part for one in found for part in one.walk() if isinstance(part, Locked)]:
            sentence = swapped(sentence, X(), defined[-1])  # "where X is" holds from there on
        if isinstance(sentence, Rider):
            if sentence.kind == "instead" and _replaces_earlier(found, sentence):
                return None
            if not found or not (changed := _ridden(found[-1], sentence)):
                return None
            found[-1] = changed
        elif holds_a(sentence, tuple(LOOKS_BACK)):
            join = next(how for kind, how in LOOKS_BACK.items() if holds_a(sentence, kind))
            if not found or not (both := join(found[-1], sentence)):
                return None
            found[-1:] = both
        elif found and (longer := _continued(found[-1], sentence)):
            found[-1] = longer
        else:
            found.append(sentence)
    return in_turn(tuple(found))


def _replaces_earlier(sentences: list[Effect], rider: Rider) -> bool:
    """Whether it is more like a sentence before the last, which is then what it replaces."""
    if not rider.effect:
        return False
    new = steps(rider.effect)[0]
    alike = [any(are_alike(new, step) for step in steps(one)) for one in sentences]
    return any(alike[:-1]) and not alike[-1]


def _continued(before: Effect, sentence: Effect) -> Effect | None:
    """A sentence about something that a condition brought up is under that condition too."""
    *earlier, last = steps(before)
    if earlier and isinstance(last, IfDone) and _is_reflexive(last.then):  # "amass 2. When you do"
        return (longer := _continued(last, sentence)) and in_turn((*earlier, longer))
    if isinstance(before, Later) and _is_about_its_arrivals(before, sentence):
        waiting = before.ability
        longer = joined((waiting.effect, sentence))
        return longer and structs.replace(before, ability=structs.replace(waiting, effect=longer))
    if isinstance(before, Later) and (not before.ability.triggers or _is_leave_to_play(sentence)):
        effect = joined((before.ability.effect, sentence))
        return effect and structs.replace(
            before, ability=structs.replace(before.ability, effect=effect)
        )
    if isinstance(before, ForEach) and _is_about_the_damaged(before, sentence):
        return structs.replace(before, effect=in_turn((before.effect, sentence)))
    if not isinstance(before, If | IfDone) or before.otherwise or not before.then:
        return None
    if _is_reflexive(before.then):
        return structs.replace(before, then=_continued(before.then, sentence))
    tests_a_card = isinstance(sentence, If) and is_about_a_card(sentence.condition)
    if tests_a_card and isinstance(before.then, CreateToken):
        return None
    # "That card" is not one of the "creatures you control" that came up.
    forms = {part.form for part in sentence.walk() if isinstance(part, Pronoun)}
    came_back = isinstance(before, If) and holds_a(before.condition, Those)
    introduces = any(
        isinstance(p, Target | Chosen | CreateToken | TopCards)
        or (isinstance(p, Each) and p.label and not forms <= {"it", "that"})
        or (came_back and _puts_onto_battlefield(p) and not holds_a(sentence, ControllerOf))
        or isinstance(getattr(p, "what", None), Those)
        for p in before.then.walk()
    ) or (holds_a(before.then, Move) and _is_leave_to_play(sentence))
    if (
        isinstance(before, If)
        and (isinstance(before, OnlyIf) or holds_a(before.condition, Pronoun))
        and holds_a(before.then, Target)
    ):
        return None  # "… target creature if it's legendary": the target is there either way
    own = min((part.slot for part in sentence.walk() if isinstance(part, Target)), default=inf)
    refers = any(
        isinstance(part, Pronoun) and part.form not in ("other", "made") and part.at < own
        for part in sentence.walk()
    )
    return (
        structs.replace(before, then=in_turn((before.then, sentence)))
        if introduces and refers
        else None
    )


def _is_about_the_damaged(before: ForEach, sentence: Effect) -> bool:
    """After "if a creature is dealt damage this way, …", "that creature" is one that was."""
    said = {(part.form, part.noun) for part in before.things.walk() if isinstance(part, Pronoun)}
    again = {(part.form, part.noun) for part in sentence.walk() if isinstance(part, Pronoun)}
    return ("made", "damage") in said and ("that", "creature") in again


def _is_reflexive(effect: Effect | None) -> bool:
    return isinstance(effect, Later) and not effect.ability.triggers


def _offers_a_move(effect: Effect | None) -> bool:
    return isinstance(effect, May) and isinstance(effect.effect, Move)


def _puts_onto_battlefield(node: Node) -> bool:
    return isinstance(node, Move) and node.dest == "battlefield"


def _is_about_its_arrivals(before: Later, sentence: Effect) -> bool:
    """They are not there until the delayed trigger has made them, or brought them back."""
    last = steps(before.ability.effect)[-1]
    pronouns = [part for part in sentence.walk() if isinstance(part, Pronoun)]
    if holds_a(before, CreateToken) and any(word.noun == "token" for word in pronouns):
        return True
    returns = _puts_onto_battlefield(last) and isinstance(sentence, If | Apply)
    bare = any(word.form in ("it", "them") for word in pronouns) and not holds_a(sentence, Target)
    return bare and (returns or isinstance(last, CreateToken))


def _is_leave_to_play(sentence: Effect) -> bool:
    """After "exile it if …", "you may cast that card" holds only if it was exiled."""
    return holds_a(sentence, Permit)


def _ends_in_open_if(effect: Effect) -> bool:
    return isinstance(last := steps(effect)[-1], If) and not last.otherwise


def is_about_a_card(test: Node) -> bool:
    """ "If it's a land card" is never said of a token."""
    return isinstance(test, Matches) and Not(Status("token")) in test.filter.walk()


def _ridden(before: Effect, rider: Rider) -> Effect | None:
    *earlier, last = steps(before)
    match rider.kind:
        case "if done" if rider.condition and rider.effect:  # "if you do or if …"
            if holds_a(rider.effect, Target) or not isinstance(last, May):
                return None
            return in_turn(
                (*earlier, IfDone(last, rider.effect, If(rider.condition, rider.effect)))
            )
        case "if done" | "if not done" if isinstance(last, Later):  # it is done only then
            effect = _ridden(last.ability.effect, rider)
            ability = effect and structs.replace(last.ability, effect=effect)
            return ability and in_turn((*earlier, structs.replace(last, ability=ability)))
        case "if done" | "if not done":
            if isinstance(last, ForEach) and isinstance(last.effect, May):  # of each in turn
                each = _ridden(last.effect, rider)
                return each and in_turn((*earlier, structs.replace(last, effect=each)))
            field = "then" if rider.kind == "if done" else "otherwise"
            if isinstance(before, IfDone) and before.then and not getattr(before, field):
                return structs.replace(before, **{field: rider.effect})
            if (
                isinstance(before, IfDone)
                and not before.then
                and not (isinstance(before.action, May) and rider.text)  # "unless …. If they do"
            ):
                return structs.replace(before, then=rider.effect) if field == "then" else None
            if isinstance(before, If) and not before.otherwise:
                can_fail = before.then.is_cost or holds_a(before.then, (May, FlipCoin))
                if field == "otherwise" and not can_fail:
                    return structs.replace(before, otherwise=rider.effect)
                return (then := _ridden(before.then, rider)) and structs.replace(before, then=then)
            if isinstance(before, IfDone) or isinstance(getattr(last, "who", None), Each):
                return None
            doer = getattr(last, "who", YOU) or YOU
            if (rider.text == "flip") != isinstance(last, FlipCoin) or (
                rider.text == "you" and doer != YOU
            ):
                return None
            if any(isinstance(step, Search) for step in earlier):  # done, if all of it was
                return IfDone(before, **{field: rider.effect})
            return in_turn((*earlier, IfDone(last, **{field: rider.effect})))
        case "otherwise":
            if isinstance(last, IfDone) and last.then and _ends_in_open_if(last.then):
                then = _ridden(last.then, rider)  # it answers the latest "if"
                return in_turn((*earlier, structs.replace(last, then=then)))
            elsewhere = isinstance(rider.effect, Move) or _offers_a_move(rider.effect)
            if isinstance(last, If) and _offers_a_move(last.then) and elsewhere:
                # It also covers a card that could have been put there, and was not.
                return in_turn((*earlier, IfDone(last, None, rider.effect)))
            if isinstance(last, If | IfDone) and not last.otherwise:
                return in_turn((*earlier, structs.replace(last, otherwise=rider.effect)))
            return None
        case "instead":
            return _instead(before, rider)
        case "token text" if sum(isinstance(part, CreateToken) for part in before.walk()) > 1:
            return None  # it could be about either
        case "still" if any(p.change.add_types for p in before.own_parts(Modify)):
            return before  # an artifact creature keeps its types anyway (CR 205.1b)
    changed = amended(before, rider)
    return changed if changed != before and isinstance(changed, Effect) else None


def _instead(before: Effect, rider: Rider) -> Effect | None:
    assert rider.condition
    new = rider.effect
    if isinstance(before, IfDone) and before.then:  # what leads to it still has to be done
        if before.otherwise or (new and not are_alike(steps(new)[0], steps(before.then)[0])):
            return None
        return (then := _instead(before.then, rider)) and structs.replace(before, then=then)
    if isinstance(before, May) and isinstance(new, Move) and isinstance(new.what, Pronoun):
        *earlier, last = steps(before.effect)
        if earlier and isinstance(last, Move):  # only where the card that was found goes changes
            whole = in_turn((*earlier, If(rider.condition, new, last)))
            return structs.replace(before, effect=whole)
    if rider.doubled_by and isinstance(before, Damage) and not before.also:
        own_source = isinstance(rider.doubled_by, Pronoun) or unsaid(rider.doubled_by) == unsaid(
            before.source
        )
        new = structs.replace(before, amount=Times(Num(2), before.amount)) if own_source else None
    elif rider.amount and isinstance(before, Damage) and not before.also:
        new = structs.replace(before, amount=rider.amount)
    elif rider.amount and isinstance(before, CreateToken):
        new = structs.replace(before, count=rider.amount)
    elif isinstance(new, Apply) and isinstance(before, Apply) and new.until == "forever":
        new = structs.replace(new, until=before.until)
    if isinstance(new, Apply) and isinstance(before, Apply) and _only_resizes(new, before):
        return in_turn((before, If(rider.condition, new)))
    if isinstance(new, Apply) and isinstance(before, Apply) and len(_subjects(before)) == 1:
        (they,), (again, *_) = _subjects(before), _subjects(new)
        if isinstance(they, Each) and isinstance(again, Pronoun) and again.form in _THEY:
            new = swapped(new, again, they)  # the replaced words find nothing to refer to
    # What is replaced has to be clear: the whole sentence before, of the same kind.
    old = steps(before.then if isinstance(before, If) and not before.otherwise else before)
    if not new or (type(steps(new)[0]) is not type(old[0]) and len(old) > 1):
        return None
    if len(old) > len(steps(new)) and not _covers_it_all(steps(new), old):
        return None
    if len(old) == len(steps(new)) and any(map(leaves_doubt, steps(new), old)):
        return None
    if isinstance(steps(new)[0], May):  # declined, it replaces nothing
        return (
            If(rider.condition, IfDone(new, None, before), before) if isinstance(new, May) else None
        )
    return If(rider.condition, new, before)


def _only_resizes(new: Apply, before: Apply) -> bool:
    """ "It has base power and toughness 1/1 instead" leaves the rest of what it became."""
    changes = [part for part in new.parts if isinstance(part, Modify)]
    sizes = changes and all(part.base_power and part.change == Change() for part in changes)
    return bool(sizes) and any(part.change != Change() for part in before.own_parts(Modify))


def _covers_it_all(new: tuple[Effect, ...], before: tuple[Effect, ...]) -> bool:
    """Fewer steps that do the same job: a whole search, or moving every one of those cards."""
    if all(isinstance(it[0], Search) and isinstance(it[-1], Shuffle) for it in (new, before)):
        return True
    match new:
        case (Move(what=Pronoun(form="those" | "them")),):
            return all(isinstance(step, Move) for step in before)
    return False


def amended(node: Node, rider: Rider) -> Node:
    if changed := rider.amends(node):
        return changed
    match rider.kind, node:
        case "no regeneration", Destroy():
            return structs.replace(node, no_regeneration=True)
        case "new targets", CopySpell():
            return structs.replace(node, new_targets=True)
        case _, Counter() if rider.kind.startswith("counter into "):
            return structs.replace(node, dest=rider.kind.split()[-1])
        case "burns up", Damage():
            return structs.replace(node, exiles=rider.text)
        case "spend only", AddMana() if isinstance(rider.group, Objects):
            return structs.replace(node, only=rider.group)
        case "still", Modify() if node.change.set_types:
            change = node.change
            kept = structs.replace(change, set_types=None, add_types=change.set_types)
            return structs.replace(node, change=kept)
        case "token text", CreateToken():
            return with_text(node, rider.text) or node
    return rebuilt(node, lambda child: amended(child, rider))
