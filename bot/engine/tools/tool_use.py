"""The questions that tools have in common."""

from collections.abc import Iterable, Sequence

from bot.engine.asking import Ask, DeadEnd, choose, choose_number, choose_word, confirm
from bot.engine.events import Event, mark
from bot.engine.prompts import Prompt
from bot.engine.setup import MAX_AMOUNT, MAX_TEXT
from bot.engine.state import Scope
from bot.engine.world import World


class ToolUse:
    """One use of one tool. It can be cancelled until `begin`."""

    def __init__(self, g: World, seat: int) -> None:
        self.g, self.seat = g, seat

    @property
    def scope(self) -> Scope:
        """What is done counts as done by the manual ability being worked, if there is one."""
        manual = self.g.state.manual
        return Scope(manual.seat, manual.source) if manual else Scope(self.seat, self.seat)

    def begin(self, doing: str) -> None:
        """`doing` follows the user's name in the public log."""
        if self.g.half_made:
            self.g.commit()
        self.g.emit(Event("tool", self.seat, text=doing))

    def names(self, things: Iterable[int]) -> str:
        return ", ".join(map(self.g.name, things))

    async def some(self, text: str, things: Sequence[int], most: int = MAX_AMOUNT) -> list[int]:
        if not things:
            raise DeadEnd("There is nothing there to use that tool on.")
        return await choose(self.g, self.seat, things, 1, most, "tool", text=text, insist=True)

    async def one(self, text: str, things: Sequence[int]) -> int:
        return (await self.some(text, things, 1))[0]

    async def player(self, text: str) -> int:
        return await self.one(text, self.g.in_succession(self.scope.you))

    async def permanents(self, text: str) -> list[int]:
        return await self.some(text, self.g.state.battlefield)

    async def word(
        self, text: str, words: dict[str, str] | Iterable[str], insist: bool = False
    ) -> str:
        if not isinstance(words, dict):
            words = {word: word[0].upper() + word[1:] for word in words}
        return await choose_word(self.g, self.seat, text, words, "tool", insist=insist)

    async def number(self, text: str, least: int = 1, most: int = MAX_AMOUNT) -> int:
        return await choose_number(
            self.g, self.seat, text, least, most, "tool", None, max(least, 0)
        )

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
