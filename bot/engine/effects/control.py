"""Effects made of other effects: sequence, choice, condition, repetition and delay."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from bot.engine.asking import choose_word, confirm
from bot.engine.prompts import Option
from bot.engine.setup import MAX_AMOUNT
from bot.engine.stack.triggering import copied, queue
from bot.engine.state import Pending, Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import Result
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Aiming, Cost, Effect
from bot.engine.words.filters import CastWith
from bot.engine.words.node import Amount, Condition, Site, Things, each, holds_a, phrase
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Named
from bot.engine.world import World


class ByHand(Effect, frozen=True):
    """A whole effect that was not understood. `resolving` hands it to its controller."""

    def __str__(self) -> str:
        return "by hand"


class Seq(Effect, frozen=True):
    effects: tuple[Effect, ...]

    @property
    def is_cost(self) -> bool:
        """In "you may choose … and pay …. If you do", agreeing is not enough."""
        return (
            holds_a(self.effects[-1], Cost) and self.effects[-1].is_cost if self.effects else False
        )

    async def resolve(self, g: World, scope: Scope) -> bool:
        done = True
        for effect in self.effects:
            done = await effect.resolve(g, scope) and done
        return done

    def possible(self, g: World, scope: Scope) -> bool:
        first, *rest = self.effects
        # A step about what an earlier one picks cannot be judged before that has happened.
        also = [effect for effect in rest if not holds_a(effect, (Named, Result))]
        judge = all if first.is_cost else any
        return judge(effect.possible(g, scope) for effect in (first, *also))

    def __str__(self) -> str:
        return "; then ".join(map(str, self.effects)) or "nothing"


class If(Effect, frozen=True):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None

    async def resolve(self, g: World, scope: Scope) -> bool:
        branch = self.then if self.condition.holds(g, scope) else self.otherwise
        return branch is not None and await branch.resolve(g, scope)

    def aimings(self, scope: Scope) -> Iterator[Aiming]:
        test = self.condition
        if not (isinstance(test, Matches) and test.things == THIS and scope.cast):
            yield from super().aimings(scope)
        elif isinstance(test.filter, CastWith):  # CR 702.33g: only the targets that apply
            paid = test.filter.word in scope.paid
            if paid:
                yield from self.then.aimings(scope)
            if self.otherwise and not (paid and holds_a(self.then, Target)):
                yield from self.otherwise.aimings(scope)
        else:
            yield from super().aimings(scope)

    def works_in(self, site: Site) -> bool:
        """ "… instead" cannot refer to what the replaced words would have found."""
        replaced = self.otherwise.walk() if self.otherwise else ()
        made = {getattr(p, "label", 0) for p in replaced if not isinstance(p, Named | Result)}
        again = (p for p in self.then.walk() if not isinstance(p, Named | Result))
        made -= {getattr(part, "label", 0) for part in again}  # where the new words are declined
        users = (*self.condition.walk(), *self.then.walk())
        if self.otherwise and Result(getattr(self.then, "label", 0)) in self.otherwise.walk():
            return False  # nor can "otherwise" refer to how much the other branch did
        return not any(isinstance(part, Named | Result) and part.label in made for part in users)

    def __str__(self) -> str:
        otherwise = self.otherwise and f"otherwise [{self.otherwise}]"
        return phrase(f"if {self.condition}, [{self.then}]", otherwise)


class IfDone(Effect, frozen=True):
    """ "If you do", "if you don't" and "unless"."""

    action: Effect
    then: Effect | None = None
    otherwise: Effect | None = None

    async def resolve(self, g: World, scope: Scope) -> bool:
        branch = self.then if await self.action.resolve(g, scope) else self.otherwise
        return branch is not None and await branch.resolve(g, scope)

    def __str__(self) -> str:
        return phrase(
            self.action,
            self.then and f"— if done, [{self.then}]",
            self.otherwise and f"— if not done, [{self.otherwise}]",
        )


class May(Effect, frozen=True):
    effect: Effect
    who: Things = YOU
    question: str = ""  # the printed words; `oracle` fills them in last

    iterates: ClassVar = ("who",)

    async def resolve(self, g: World, scope: Scope) -> bool:
        done = False
        for seat in self.who.one_by_one(g, scope):
            if self.effect.possible(g, scope):
                yes = Option("yes", "Yes", effect=self.effect)
                text = f"{self.question or self.effect}?"
                if await confirm(g, seat, text, "may", scope, option=yes):
                    done = await self.effect.resolve(g, scope) or not self.effect.is_cost or done
        return done

    def __str__(self) -> str:
        return f"{self.who} may choose that [{self.effect}]"


class OneOf(Effect, frozen=True):
    """A choice made as it resolves, unlike a mode."""

    options: tuple[Effect, ...]
    who: Things = YOU
    labels: tuple[str, ...] = ()

    @property
    def is_cost(self) -> bool:
        return all(option.is_cost for option in self.options)

    def possible(self, g: World, scope: Scope) -> bool:
        return any(option.possible(g, scope) for option in self.options)

    async def resolve(self, g: World, scope: Scope) -> bool:
        labels = self.labels or tuple(map(str, self.options))
        words = {
            str(place): labels[place][0].upper() + labels[place][1:]
            for place, option in enumerate(self.options)
            if option.possible(g, scope)
        }
        for seat in self.who.present(g, scope)[:1] if words else ():
            place = await choose_word(g, seat, "choose one.", words, "option", scope)
            return await self.options[int(place)].resolve(g, scope)
        return False

    def __str__(self) -> str:
        return f"{self.who} picks one of " + " / ".join(f"[{option}]" for option in self.options)


class Modal(Effect, frozen=True):
    """CR 700.2."""

    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1
    all_if: Condition | None = None
    labels: tuple[str, ...] = ()

    def least_for(self, g: World, scope: Scope) -> int:
        return self.least

    def most_for(self, g: World, scope: Scope) -> int:
        return len(self.modes) if self.all_if and self.all_if.holds(g, scope) else self.most

    def allows(self, g: World, scope: Scope, modes: Sequence[int]) -> bool:
        """Whether those may be chosen together, their number aside."""
        return True

    def note_choice(self, g: World, scope: Scope) -> None:
        """Its ability has gone on the stack."""

    @property
    def _proviso(self) -> str:
        return f"(or all if {self.all_if})" if self.all_if else ""

    async def resolve(self, g: World, scope: Scope) -> bool:
        return await Seq(tuple(self.modes[place] for place in scope.modes)).resolve(g, scope)

    def aimings(self, scope: Scope) -> Iterator[Aiming]:
        for place in scope.modes:
            yield from self.modes[place].aimings(scope)

    def works_in(self, site: Site) -> bool:
        return sum(isinstance(part, Modal) for part in site.parts) == 1  # a scope has one list

    def __str__(self) -> str:
        return phrase(
            f"choose {self.least} to {self.most} of",
            " / ".join(f"[{mode}]" for mode in self.modes),
            self._proviso,
        )


class ForEach(Effect, frozen=True):
    things: Things
    effect: Effect

    iterates: ClassVar = ("things",)

    async def resolve(self, g: World, scope: Scope) -> bool:
        for _ in each(self.things.present(g, scope), scope):
            await self.effect.resolve(g, scope)
        return True

    def __str__(self) -> str:
        return f"for {self.things}, [{self.effect}]"


class Repeat(Effect, frozen=True):
    times: Amount
    effect: Effect

    async def resolve(self, g: World, scope: Scope) -> bool:
        for _ in range(min(self.times.value(g, scope), MAX_AMOUNT)):
            await self.effect.resolve(g, scope)
        return True

    def __str__(self) -> str:
        return f"{self.times} times, [{self.effect}]"


Lasts = Literal[
    "", "once this turn", "this turn", "each time", "this combat", "until your next turn"
]
_UNTIL: dict[Lasts, Literal["", "end of combat", "your next turn"]] = {
    "this combat": "end of combat",
    "until your next turn": "your next turn",
}


class Later(Effect, frozen=True):
    """A delayed triggered ability (CR 603.7) or, with no trigger, a reflexive one (CR 603.12)."""

    ability: Triggered
    lasts: Lasts = ""

    async def resolve(self, g: World, scope: Scope) -> bool:
        later = copied(scope)
        later.referred |= later.targets
        later.targets, later.modes, later.seen = {}, [], []
        later.since = g.state.next_id - 1 if self.ability.triggers else 0  # CR 701.27f
        text = self.ability.wording
        if not self.ability.triggers:
            queue(g, self.ability, later, text)
        else:
            repeats, ends = self.lasts not in ("", "once this turn"), "this" in self.lasts
            until = _UNTIL.get(self.lasts, "")
            g.state.delayed.append(Pending(g.keep(self.ability), text, later, repeats, ends, until))
        return True

    def __str__(self) -> str:
        when = self.lasts or ("once, later" if self.ability.triggers else "as a new trigger")
        return f"({when}) {self.ability}"
