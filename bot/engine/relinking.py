"""Finding a save's abilities again, when a later release compiles their cards differently.

A key is a hash of a node, so it changes whenever the node's classes or fields do. What does not
change is the card that the ability came from, its printed words, and what kind of thing it is.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec import structs

from bot.engine.effects.control import Later, Modal
from bot.engine.effects.lasting import Apply
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Lasting, Obj, Pending, Scope, Until
from bot.engine.words.abilities import Activated, Spell, Triggered
from bot.engine.words.amounts import Locked
from bot.engine.words.effect import Ability
from bot.engine.words.node import N, Node, key
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.engine.world import World

LOST = "I can no longer apply"
_RESOLVED = "resolved "
_KEY_LENGTH = 16
T = TypeVar("T")


def _only(found: Iterable[T]) -> T | None:
    distinct = list(dict.fromkeys(found))
    return distinct[0] if len(distinct) == 1 else None


def _parts(nodes: Iterable[Node], kind: type[N]) -> list[N]:
    return [part for node in nodes for part in node.walk() if isinstance(part, kind)]


class Relinker:
    """Changes the keys in a state that was just loaded. It asks for no characteristics."""

    def __init__(self, g: World) -> None:
        self.g = g
        self.renamed: dict[str, str] = {}  # old key to new
        self.notices: list[str] = []

    def run(self) -> None:
        state = self.g.state
        for item in map(self.g.obj, state.stack):
            if self._is_stale(item.ability) and item.scope:
                item.ability = self._link(item.ability, self._on_stack(item, item.scope))
                self._relabel(item.scope)
        for pending in (*state.triggered, *state.delayed):
            if self._is_stale(pending.ability):
                pending.ability = self._link(pending.ability, self._waiting(pending))
                self._relabel(pending.scope)
        stale = [lasting for lasting in state.lasting if self._is_stale(lasting.node)]
        for lasting, node in [(lasting, self._left_by(lasting)) for lasting in stale]:
            lasting.node = self._link(lasting.node, node)
            self._relabel(lasting.scope)
        for obj in state.objects.values():
            if obj.used or obj.marks:
                obj.used = {self._use(obj, word): times for word, times in obj.used.items()}
                obj.marks = [self._use(obj, word) for word in obj.marks]
        state.broken = [self.renamed.get(one, one) for one in state.broken]
        self._leave_reminders()

    def _is_stale(self, old: str) -> bool:
        return bool(old) and self.g.node(old) is None

    def _link(self, old: str, node: Node | None) -> str:
        if node is None:
            return old
        self.renamed[old] = self.g.keep(node)
        return self.renamed[old]

    # Where to look

    def _printed_on(self, thing: int) -> list[Ability]:
        obj = self.g.obj(thing)
        return self._of_card(obj.copy_of[0] if obj.copy_of else obj.card)

    def _of_card(self, card: int) -> list[Ability]:
        faces = range(len(self.g.card(card).faces) if card >= 0 else 0)
        return [ability for face in faces for ability in self.g.printed(card, face).abilities.all]

    def _worded(self, text: str, source: int) -> list[Ability]:
        """The source's abilities with these words or, since it may have been granted, anyone's."""
        cards = range(len(self.g.cards) + len(self.g.state.made))
        everyones = (ability for card in cards for ability in self._of_card(card))
        for abilities in (self._printed_on(source), everyones):
            if found := [one for one in _parts(abilities, Ability) if one.wording == text]:
                return found
        return []

    def _behind(self, scope: Scope) -> list[Node]:
        """What may have left an effect with this scope: as few abilities and modes as is sure."""
        text = self.g.obj(scope.since).text if scope.since else ""
        found = (text and self._worded(text, scope.source)) or self._printed_on(scope.source)
        modal = _only(_parts(found, Modal)) if scope.modes else None
        if modal and max(scope.modes) < len(modal.modes):
            return [modal.modes[mode] for mode in scope.modes]
        return list(found)

    # What each kind of key stood for

    def _on_stack(self, item: Obj, scope: Scope) -> Ability | None:
        """None leaves it to be worked by hand, as it is if its choices were never made."""
        found: list[Ability | None]
        if item.kind == "ability":
            found = [*self._worded(item.text, scope.source)]
            found = found or [*self._set_up_by(scope)]
        else:
            found = [self.g.printed(item.card, item.face).abilities.spell]
        return _only(
            one
            for one in found
            if isinstance(one, Spell | Activated | Triggered) and self._fits(one, scope)
        )

    def _fits(self, ability: Spell | Activated | Triggered, scope: Scope) -> bool:
        modal = next(ability.effect.own_parts(Modal), None)
        if bool(modal) != bool(scope.modes) or (modal and max(scope.modes) >= len(modal.modes)):
            return False
        return {aiming.target.slot for aiming in ability.effect.aimings(scope)} == {*scope.targets}

    def _set_up_by(self, scope: Scope) -> list[Triggered]:
        """Delayed and reflexive triggers have no printed words of their own."""
        return [later.ability for later in _parts(self._printed_on(scope.source), Later)]

    def _waiting(self, pending: Pending) -> Ability | None:
        found = self._worded(pending.text, pending.scope.source) or self._set_up_by(pending.scope)
        return _only(one for one in found if isinstance(one, Triggered))

    def _left_by(self, lasting: Lasting) -> Node | None:
        grants = lasting.change is not None
        parts = [
            part
            for apply in _parts(self._behind(lasting.scope), Apply)
            if apply.until == lasting.until
            for part in apply.parts
            if (bool(part.grants) and grants if isinstance(part, Modify) else not grants)
        ]
        if grants and not parts and lasting.until == "forever":
            return self._given_to_a_token(lasting.scope)
        parts = list(dict.fromkeys(parts))
        # One resolution leaves its parts in the order in which they are printed.
        together = [
            other.node
            for other in self.g.state.lasting
            if other.node
            and (other.change is not None, other.until) == (grants, lasting.until)
            and (other.scope.source, other.scope.since)
            == (lasting.scope.source, lasting.scope.since)
        ]
        together = list(dict.fromkeys(together))
        return parts[together.index(lasting.node)] if len(parts) == len(together) else None

    def _given_to_a_token(self, scope: Scope) -> Modify | None:
        """Saves of version 1 hold a token's "It has …" as an effect. It is now the token's text."""
        faces = (create.face for create in _parts(self._behind(scope), CreateToken))
        if not (face := _only(face for face in faces if face and "." in face.text)):
            return None
        sentences = "\n".join(line for line in face.text.split("\n") if "." in line)
        read = self.g.compiler(structs.replace(face, text=sentences), "normal", False)
        return None if read.manual else Modify(THIS, grants=read.all)

    def _use(self, obj: Obj, word: str) -> str:
        """A note that an ability was used or has resolved, which ends with its key."""
        old = word.removeprefix(_RESOLVED)
        if len(old) != _KEY_LENGTH or old.strip("0123456789abcdef") or not self._is_stale(old):
            return word
        counted = self._resolved(obj, old) if old != word else self._limited(obj)
        unused = (
            one for one in counted if word.replace(old, key(one)) not in (*obj.used, *obj.marks)
        )
        return word.replace(old, self.renamed.get(old) or self._link(old, _only(unused)))

    def _resolved(self, obj: Obj, old: str) -> list[Ability]:
        items = (past.obj for past in self.g.state.past.values() if past.obj.ability == old)
        return [one for item in items for one in self._worded(item.text, obj.id)]

    def _limited(self, obj: Obj) -> Iterator[Ability]:
        for one in self._printed_on(obj.id):
            if (isinstance(one, Activated) and one.limit not in ("", "loyalty")) or (
                isinstance(one, Triggered) and one.once_each_turn
            ):
                yield one

    def _relabel(self, scope: Scope) -> None:
        """A number that was worked out once is filed under a label made from a key."""
        old = _only(label for label in scope.numbers if label <= Locked.FIRST_LABEL)
        locked = _only(_parts(self._printed_on(scope.source), Locked))
        if old is not None and locked:
            scope.numbers[locked.filed_under] = scope.numbers.pop(old)

    # What cannot be found

    def _leave_reminders(self) -> None:
        """A spell or ability that is on its way to resolving needs none: it is worked by hand."""
        state = self.g.state
        for lasting in state.lasting:
            if self._is_stale(lasting.node):
                lasting.node = ""
                self._remind(lasting, self._words_behind(lasting.scope))
        for delayed in [one for one in state.delayed if self._is_stale(one.ability)]:
            state.delayed.remove(delayed)
            until: Until = "end of turn" if delayed.this_turn else "forever"
            state.lasting.append(Lasting(delayed.scope, until, state.next_id, state.turn))
            self._remind(state.lasting[-1], self._words_behind(delayed.scope))

    def _words_behind(self, scope: Scope) -> str:
        source = self.g.obj(scope.source)
        card, face = source.copy_of or (source.card, source.face)
        if card < 0 or source.face_down:
            return "an earlier effect"
        printed = self.g.card(card).faces[face]
        return f"{printed.name}: {self.g.obj(scope.since).text or printed.text}"

    def _remind(self, lasting: Lasting, words: str) -> None:
        scope = lasting.scope
        about = [
            t
            for table in (scope.targets, scope.referred, scope.named)
            for ts in table.values()
            for t in ts
        ]
        things = [t for t in dict.fromkeys(about) if self.g.on_battlefield(t)]
        if not things and self.g.on_battlefield(scope.source):
            things = [scope.source]
        lasting.things, lasting.reminder = lasting.things or things, words
        self.g.state.has_reminders = True
        notice = f"After an update, {LOST} an effect that is in play. ✋ Work it by hand. {words}"
        if notice not in self.notices:
            self.notices.append(notice)
