"""The questions that tools have in common. They start from the ability being worked, if any."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import structs

from bot.engine.asking import DeadEnd, confirm, thing_option
from bot.engine.combat.alike import grouped
from bot.engine.events import Event, mark
from bot.engine.prompts import Ask, Option, Prompt
from bot.engine.setup import MAX_AMOUNT, MAX_TEXT
from bot.engine.stack.manual import unread_parts, with_reminders
from bot.engine.stack.targeting import all_targets
from bot.engine.state import HIDDEN_ZONES, Manual, Scope, is_seat
from bot.engine.words.blanks import in_menu_order
from bot.engine.words.node import follow
from bot.engine.world import World

MOST_LIKELY = 4  # things that get a button of their own
_NUMBERS = 10  # likewise
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()
)
_ORDER = re.compile(
    r"(?:then,? )?(?:you|create|draw|mill|return|put|search|shuffle|exile|with)\b", re.IGNORECASE
).match
_SOMEONE_ELSE = re.compile(r"player|opponent|controller|owner|\bthe(?:y|ir|m)\b").search
_AN_AMOUNT = re.compile(
    rf"\d|\b(?:{'|'.join(_NUMBER_WORDS[2:])}|X|each|all|many|much|number|equal|twice|double|times|"
    r"half|additional|cards|counters|tokens)\b",
    re.IGNORECASE,
).search


class ToolUse:
    """One use of one tool. It can be cancelled until `begin`.

    A `plain` one skips no question and reorders no list. Saves of version 1 hold answers to those
    menus, by place, so a new option of a tool goes at the end of its list.
    """

    def __init__(self, g: World, seat: int, plain: bool = False) -> None:
        self.g, self.seat, self.plain = g, seat, plain

    @property
    def _worked(self) -> Manual | None:
        return None if self.plain else self.g.state.manual

    @property
    def scope(self) -> Scope:
        """What is done counts as done by the manual ability being worked, if there is one."""
        manual = self.g.state.manual
        return Scope(manual.seat, manual.source) if manual else Scope(self.seat, self.seat)

    @cached_property
    def unread(self) -> list[str]:
        """The parts of that ability which have no ready-made step."""
        manual = self._worked
        return unread_parts(self.g, manual) if manual else []

    @cached_property
    def words(self) -> str:
        """Those parts, and then all of it as printed."""
        manual = self._worked
        return "\n".join([*self.unread, with_reminders(self.g, manual)]) if manual else ""

    @property
    def targets(self) -> list[int]:
        manual = self._worked
        if not (manual and manual.scope):
            return []
        return self._in_sight(follow(thing, manual.scope) for thing in all_targets(manual.scope))

    @property
    def looked_at(self) -> list[int]:
        """The cards that its steps have shown to this seat, where they still are."""
        manual = self._worked
        if not (manual and manual.scope):
            return []
        seen = manual.scope.seen if manual.seat == self.seat else []
        return [card for card in seen if self.g.exists(card)]

    @property
    def focus(self) -> list[int]:
        """What the ability is about: targets, what it made or moved, its trigger, its source."""
        g, manual = self.g, self._worked
        if not manual:
            return []
        scope = manual.scope or self.scope
        public = (*g.state.battlefield, *g.everything_in("exile"), *g.everything_in("graveyard"))
        new = [thing for thing in public if manual.began and thing >= manual.began]
        event = scope.event
        parties = (event.obj, event.other, event.seat) if event else ()
        own = (
            ()
            if manual.source == manual.item
            else (manual.source, g.obj(manual.source).attached_to)
        )
        rest = (follow(t, scope) for t in (*new[::-1], *parties, *own) if t is not None)
        held = [manual.source] if manual.source in g.player(self.seat).hand else []
        return list(dict.fromkeys([*self.targets, *self._in_sight(rest), *held]))

    def _in_sight(self, things: Iterable[int]) -> list[int]:
        g = self.g
        return [t for t in things if g.exists(t) and g.obj(t).zone not in HIDDEN_ZONES]

    def begin(self, doing: str) -> None:
        """`doing` follows the user's name in the public log."""
        if self.g.half_made:
            self.g.commit()
        self.g.emit(Event("tool", self.seat, text=doing))

    def names(self, things: Iterable[int]) -> str:
        return ", ".join(map(self.g.name, things))

    def public_names(self, things: Sequence[int]) -> str:
        seen = self._in_sight(things)
        hidden = [f"{len(things) - len(seen)} hidden"] if len(seen) < len(things) else []
        return ", ".join([*map(self.g.name, seen), *hidden]) or "nothing"

    async def some(
        self,
        text: str,
        things: Sequence[int],
        most: int = MAX_AMOUNT,
        least: int = 1,
        usual: Sequence[int] = (),
    ) -> list[int]:
        """Permanents that nothing tells apart are one option, and then it asks how many.

        The `usual` ones get the buttons that the ability being worked leaves over.
        """
        if not things:
            raise DeadEnd("There is nothing there to use that tool on.")
        groups = self._groups(things)
        prompt = Prompt(
            self.seat,
            "choose",
            text,
            tuple(map(self._option, groups)),
            least,
            min(most, len(groups)),
            tuple(range(least)),
            "tool",
            likely=self._likely([group[0] for group in groups], most, usual),
        )
        picked: list[int] = []
        for group in [groups[pick] for pick in (await Ask(prompt)).picks]:
            asked = f"How many of the {len(group)} alike: {self.g.name(group[0])}?"
            picked += group[: await self.number(asked, 1, min(len(group), most))]
        return picked

    def _groups(self, things: Sequence[int]) -> list[tuple[int, ...]]:
        if self.plain:
            return [(thing,) for thing in things]
        g, offered = self.g, set(things)
        first = [thing for thing in self.focus if thing in offered]
        rest = in_menu_order(g, [thing for thing in dict.fromkeys(things) if thing not in first])
        stack = (item.scope for item in map(g.obj, g.state.stack) if item.scope)
        singled_out = {t for scope in stack for t in (scope.source, *all_targets(scope))}
        plain = [
            t
            for t in rest
            if g.on_battlefield(t) and not g.obj(t).face_down and t not in singled_out
        ]
        led = {group[0]: group for group in grouped(g, plain)}
        within = set(plain) - led.keys()
        return [led.get(thing, (thing,)) for thing in (*first, *rest) if thing not in within]

    def _option(self, group: tuple[int, ...]) -> Option:
        option = thing_option(self.g, self.seat, group[0])
        label = f"{option.label} ×{len(group)}"
        return option if len(group) == 1 else structs.replace(option, label=label)

    def _likely(
        self, things: list[int], most: int, usual: Sequence[int]
    ) -> tuple[tuple[int, ...], ...]:
        only_players = all(map(is_seat, things))
        singles = [t for t in dict.fromkeys([*self.focus, *usual, self.scope.you]) if t in things]
        singles = things if only_players or len(things) <= MOST_LIKELY else singles[:MOST_LIKELY]
        opponents = [t for t in things if is_seat(t) and t != self.scope.you]
        several = [[t for t in self.targets if t in things]]
        several += [things] if len(things) <= MOST_LIKELY and not only_players else []
        several += [opponents] if only_players or "each opponent" in self.words.lower() else []
        answers = [*([t] for t in singles), *(ts for ts in several if 1 < len(ts) <= most)]
        return tuple(dict.fromkeys(tuple(map(things.index, answer)) for answer in answers))

    async def one(self, text: str, things: Sequence[int], usual: Sequence[int] = ()) -> int:
        return (await self.some(text, things, 1, usual=usual))[0]

    async def player(self, text: str) -> int:
        return await self.one(text, self.g.in_succession(self.scope.you))

    @property
    def _said(self) -> str:
        """The unread words and every reminder, or nothing if they are not plain orders."""
        if not all(map(_ORDER, self.unread)):
            return ""
        return " ".join([*self.unread, *re.findall(r"\(.*?\)", self.words)]) if self.unread else ""

    async def doer(self, text: str) -> int:
        """Like `player`, but nobody is asked where the unread words speak of nobody else."""
        alone = self._said and not _SOMEONE_ELSE(self._said)
        return self.scope.you if alone else await self.player(text)

    async def count(self, text: str) -> int:
        """Like `number`, but nobody is asked where they say "a" and give no other amount."""
        said = re.sub(r"[+−-]?\d+/[+−-]?\d+", "", self._said)
        just_one = re.search(r"\ban? ", said) and not _AN_AMOUNT(said)
        return 1 if just_one else await self.number(text)

    async def permanents(self, text: str) -> list[int]:
        return await self.some(text, self.g.state.battlefield)

    async def word(
        self,
        text: str,
        words: dict[str, str] | Iterable[str],
        insist: bool = False,
        hints: Mapping[str, str] | None = None,
    ) -> str:
        """One is likely if the ability's words match its hint or, with none, hold its label."""
        if not isinstance(words, dict):
            words = {word: word[0].upper() + word[1:] for word in words}
        if len(words) == 1 and not insist:
            return str(next(iter(words)))
        patterns = [
            (hints or {}).get(value, rf"(?<!\w){re.escape(label)}(?!\w)")
            for value, label in words.items()
        ]
        found = [(m.start(), at) for at, p in enumerate(patterns) if (m := self._find(p))]
        options = tuple(Option("word", label, value=value) for value, label in words.items())
        likely = tuple((at,) for _, at in sorted(found)[: MOST_LIKELY + 1])
        prompt = Prompt(self.seat, "choose", text, options, purpose="tool", likely=likely)
        pick: int = (await Ask(prompt)).picks[0]
        return options[pick].value

    def _find(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.words, re.IGNORECASE) if self.words else None

    async def which(self, text: str, hints: Mapping[str, str]) -> str:
        """Like `word`, but nobody is asked where the unread words leave only one."""
        unread = "\n".join(self.unread).lower()
        meant = [word for word, hint in hints.items() if re.search(hint, unread)]
        return meant[0] if len(meant) == 1 else await self.word(text, list(hints))

    async def number(
        self, text: str, least: int = 1, most: int = MAX_AMOUNT, usual: Sequence[int] = ()
    ) -> int:
        if least >= most:
            return most
        manual = self._worked
        said = re.findall(r"[-−]?\d+|[a-z]+", self.words.lower())
        numbers = [int(w.replace("−", "-")) for w in said if w[-1].isdigit() and len(w) < 6]
        numbers += [_NUMBER_WORDS.index(word) for word in said if word in _NUMBER_WORDS]
        numbers += [manual.scope.x, -manual.scope.x] if manual and manual.scope else []
        numbers += [most] if most < MAX_AMOUNT else []
        numbers += usual or sorted(range(-_NUMBERS, _NUMBERS + 1), key=lambda n: (abs(n), -n))
        likely = [n for n in dict.fromkeys(numbers) if least <= n <= most][:_NUMBERS]
        prompt = Prompt(
            self.seat,
            "number",
            text,
            least=least,
            most=most,
            default=(max(least, 0),),
            purpose="tool",
            likely=tuple((n,) for n in sorted(likely)),
        )
        return (await Ask(prompt)).picks[0]

    async def text(self, text: str, least: int = 1, most: int = MAX_TEXT) -> str:
        prompt = Prompt(self.seat, "text", text, least=least, most=most, default=(), purpose="tool")
        return " ".join((await Ask(prompt)).text.split())

    async def consent(self, owner: int, request: str) -> bool:
        """Showing another player's hidden cards needs their yes. Nothing can be cancelled after.

        `request` is a verb and its object, with "{whose}" for the owner.
        """
        if owner == self.seat:
            return True
        self.begin("asks to " + request.format(whose=f"{mark(owner)}'s"))
        text = f"{mark(self.seat)} asks to {request.format(whose='your')}, for a ✋ card. Allow it?"
        if await confirm(self.g, owner, text, "consent", default=False):
            return True
        self.g.say(f"{mark(owner)} says no.", owner)
        return False

    async def may_unmask(self, things: Iterable[int], verb: str) -> bool:
        """For what would show a face-down card to anyone but its controller."""
        masked = [thing for thing in things if self.g.obj(thing).face_down]
        for seat in dict.fromkeys(map(self.g.controller, masked)):
            if not await self.consent(seat, f"{verb} {{whose}} face-down card"):
                return False
        return True
