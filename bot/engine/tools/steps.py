"""Taking a ready-made step of the manual ability that is being worked."""

from msgspec import structs

from bot.engine.asking import DeadEnd, confirm
from bot.engine.effects.by_hand import Step
from bot.engine.effects.control import If, IfDone, May, Seq
from bot.engine.effects.library import Mill, RevealUntil, Search, Show
from bot.engine.stack.manual import steps_of
from bot.engine.stack.triggering import copied
from bot.engine.state import Manual, Scope, is_seat
from bot.engine.tools.tool_use import ToolUse
from bot.engine.words.blanks import (
    BLANKS,
    Anything,
    AskedAmount,
    AskedCondition,
    AskedFilter,
    AskedThings,
)
from bot.engine.words.effect import Effect
from bot.engine.words.node import Node, Things, holds_a
from bot.engine.words.things import YOU, Each, TopCards

_OPEN_HIDDEN_CARDS = (Mill, RevealUntil, Search, Show, TopCards)


async def take_step(tool: ToolUse, place: int) -> None:
    manual = tool.g.state.manual
    assert manual
    await _Taking(tool, manual, place).run()


def _agreed(effect: Effect) -> tuple[Effect, Effect | None]:
    """Taking the step says yes to its "you may" and its unread "if". Also, what was optional."""
    if isinstance(effect, If) and not effect.otherwise and _is_only_asked(effect.condition):
        return _agreed(effect.then)
    if isinstance(effect, If) and not effect.otherwise and isinstance(effect.then, May):
        then, optional = _agreed(effect.then)
        return structs.replace(effect, then=then), optional
    if isinstance(effect, May) and effect.who == YOU:
        return effect.effect, effect.effect
    if isinstance(effect, IfDone) and not effect.otherwise:
        action, optional = _agreed(effect.action)
        if optional and action.is_cost:
            return structs.replace(effect, action=action), optional
    return effect, effect if effect.is_cost else None


def _is_only_asked(condition: Node) -> bool:
    """Or its negation, after "unless"."""
    leaves = [part for part in condition.walk() if not any(part.children())]
    return all(isinstance(part, AskedCondition) for part in leaves)


class _Taking:
    """It can be cancelled until the first thing is done, so the scope is a copy until then."""

    def __init__(self, tool: ToolUse, manual: Manual, place: int) -> None:
        assert manual.scope
        self.tool, self.g, self.manual, self.place = tool, tool.g, manual, place
        self.step: Step = steps_of(tool.g, manual)[place]
        self.scope: Scope = copied(manual.scope)
        self.said: list[str] = []  # answers that the log does not have yet

    async def run(self) -> None:
        assert self.step.effect
        effect, optional = _agreed(self.step.effect)
        judged = optional and not holds_a(optional, BLANKS)
        if optional and judged and not optional.possible(self.g, self.scope):
            raise DeadEnd("That step cannot be taken now.")
        await self._carry_out(effect)

    async def _carry_out(self, effect: Effect) -> bool:
        """A blank is asked as late as can be: its answer may depend on what came before."""
        if isinstance(effect, Seq):
            return all([await self._carry_out(part) for part in effect.effects])
        if isinstance(effect, IfDone):
            branch = effect.then if await self._carry_out(effect.action) else effect.otherwise
            return branch is not None and await self._carry_out(branch)
        if isinstance(effect, If):
            await self._fill(effect.condition)
            if (
                branch := effect.then
                if effect.condition.holds(self.g, self.scope)
                else effect.otherwise
            ):
                return await self._carry_out(branch)
            self._begin()
            self.g.say("Its condition is not met, so nothing comes of it.")
            return False
        await self._fill(effect)
        if not await self._may_open(effect):
            return False
        self._begin()
        done = await effect.resolve(self.g, self.scope)
        if isinstance(effect, Show | Search) and (
            effect.who == YOU or getattr(effect, "to_all", False)
        ):
            self.scope.seen = list(self.scope.named.get(effect.label, ()))  # for the tools
        return done

    def _begin(self) -> None:
        said = f" ({'; '.join(self.said)})" if self.said else ""
        if self.place not in self.manual.taken:
            self.tool.begin(
                f"takes a step of {self.g.name(self.manual.source)}: {self.step.text}{said}"
            )
            self.manual.taken.append(self.place)
            self.manual.scope = self.scope
        elif said:
            self.tool.begin(f"goes on{said}")
        self.said = []

    async def _fill(self, words: Node) -> None:
        g, tool, scope = self.g, self.tool, self.scope
        for part in words.walk():
            if isinstance(part, AskedThings) and part.key not in scope.named:
                scope.named[part.key] = picked = await self._point_out(part)
                self.said.append(f"“{part.words}” is {tool.public_names(picked)}")
            elif isinstance(part, AskedAmount) and part.key not in scope.numbers:
                scope.numbers[part.key] = number = await tool.number(
                    f"How many is “{part.words}”?", 0
                )
                self.said.append(f"“{part.words}” is {number}")
            elif isinstance(part, AskedCondition) and part.key not in scope.numbers:
                holds = await confirm(g, tool.seat, f"Is this so: “{part.words}”?", "tool")
                scope.numbers[part.key] = int(holds)
                self.said.append(f"“{part.words}”: {'yes' if holds else 'no'}")
        for each in words.walk():
            if type(each) is Each:
                await self._narrow(each)

    async def _point_out(self, words: AskedThings) -> list[int]:
        tool = self.tool
        if words.kind == "player":
            return [await tool.player(f"Who is “{words.words}”?")]
        visible = [thing for thing in Anything().find(self.g, self.scope) if not is_seat(thing)]
        things = list(dict.fromkeys([*tool.looked_at, *visible]))
        most = 1 if words.kind == "one" else len(things)
        return await tool.some(f"Which is meant by “{words.words}”?", things, most)

    async def _narrow(self, each: Each) -> None:
        for part in each.group.walk():
            if isinstance(part, AskedFilter) and part.key not in self.scope.named:
                found = each.group.find(self.g, self.scope)
                text = f"Which of these fit “{part.words}”?"
                picked = await self.tool.some(text, found, least=0) if found else []
                self.scope.named[part.key] = picked
                self.said.append(f"“{part.words}” fits {self.tool.public_names(picked)}")

    async def _may_open(self, effect: Effect) -> bool:
        """Where a player's word decides what happens, others' hidden cards need their yes."""
        judged = self.manual.at_will or self.step.left or holds_a(effect, BLANKS)
        if not (judged and holds_a(effect, _OPEN_HIDDEN_CARDS)):
            return True
        trial = copied(self.scope)
        named = (
            t
            for part in effect.walk()
            if isinstance(part, Things)
            for t in part.find(self.g, trial)
        )
        owners = {
            t if is_seat(t) else self.g.obj(t).owner for t in named if not self.g.on_battlefield(t)
        }
        for seat in self.g.in_succession():
            if seat in owners and seat != self.manual.seat:
                self._begin()
                if not await self.tool.consent(seat, "open {whose} hidden cards"):
                    return False
        return True
