"""The engine asks, seats answer. People, computer players and tests all use this one door."""

from collections import Counter
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from bot.engine.state import Choice, Stops
from bot.engine.views import CardView
from bot.errors import Refusal

if TYPE_CHECKING:
    from bot.engine.words.effect import Effect


class Illegal(Refusal):
    """The rules forbid it. Nothing has changed, and the message says why."""


class Stale(Illegal):
    """The prompt that was answered is no longer open."""


PromptKind = Literal[
    "draft",  # "pile", "pile and play" and "look" options; the opening land has only "pile"
    "pick",  # cards from the pack that was looked at
    "priority",  # "pass", "end turn", "land", "cast", "activate" and "mana" options
    "plan",  # optional, never waited for: plays as in "priority", "pass", and "clear"
    "attack",  # any number of "attack" and "march" options, at most one for each creature
    "block",  # any number of "block" options, as a rule one for each creature
    "manual",  # "done", then any "step" options; the tools are used meanwhile
    "confirm",  # "yes" and "no"
    "choose",  # "thing" and "word" options; the order of the picks can matter
    "number",  # no options: a number from least to most
    "text",  # no options: up to `most` characters
]

# What being picked means for the thing picked, or for its controller.
Intent = Literal["harm", "help", ""]


class Aim(Struct, frozen=True):
    """One target that a play will ask for."""

    intent: Intent
    candidates: tuple[int, ...]
    amount: int = 0  # the damage or toughness at stake, where that is known


class Option(Struct, frozen=True):
    kind: str
    label: str
    thing: int | None = None  # a seat or an object: the card played, the attacker, the blocker
    target: int | None = None  # whom it attacks, where it marches, or what it blocks
    value: str = ""  # a word, a pile's land, or which way the card is played
    card: CardView | None = None  # `thing`, if the seat may see it
    aims: tuple[Aim, ...] = ()
    mana: int = 0  # what a play costs, X aside
    effect: "Effect | None" = None  # what a play or mode does, for computer players
    manual: bool = False
    # In a big fight, one "block" option stands for alike creatures, and each pick sends one more.
    count: int = 1  # how often it may be picked
    things: tuple[int, ...] = ()  # `thing` and its like
    targets: tuple[int, ...] = ()  # `target` and its like
    party: int = 1  # the picks that go to one attacker before the next is blocked, as for menace

    @property
    def choice(self) -> Choice:
        return Choice(self.kind, self.thing, self.target, self.value)


class Part(Struct, frozen=True):
    """A sentence or clause of a manual ability."""

    text: str
    ready: bool  # it is a ready-made step
    taken: bool
    left: tuple[str, ...]  # the words in such a step that its player has to judge


class Prompt(Struct):
    """Pick from `least` to `most` of the options."""

    seat: int
    kind: PromptKind
    text: str
    options: tuple[Option, ...] = ()
    least: int = 1
    most: int = 1
    default: tuple[int, ...] = (0,)  # picks that are always legal; for "number", the number
    purpose: str = ""  # "target", "discard", "mode", "x", "may", "kicker", …
    intent: Intent = ""
    amount: int = 0
    source: CardView | None = None  # the card that asks
    shown: tuple[CardView, ...] = ()  # seen for this choice, without being options
    cancellable: bool = False
    response: bool = False  # being asked is itself a secret, and the default is to pass
    id: str = ""  # at most 20 characters: digits and dots
    wait: int = 0  # the same for prompts that hold the game up together
    early: bool = False  # asked before its place in the succession, so nobody waits for it yet
    passes: int = 0  # how many triggers, each set off by the one before, have led to this
    circling: bool = False  # they have brought the game back to where it was
    parts: tuple[Part, ...] = ()  # of a manual ability, in order
    likely: tuple[tuple[int, ...], ...] = ()  # whole answers that should need only one tap
    only: tuple[tuple[int, ...], ...] = ()  # legal answers, where some picks do not go together

    def answer(self, *picks: int) -> "Answer":
        return Answer(self.seat, self.id, picks)

    def default_answer(self) -> "Answer":
        return Answer(self.seat, self.id, self.default)


class _Input(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Saved with the game, until the next quiet point."""


class Answer(_Input, frozen=True, tag="answer"):
    seat: int
    prompt: str
    picks: tuple[int, ...] = ()  # places among the options; for "number", the number
    text: str = ""


class Cancel(_Input, frozen=True, tag="cancel"):
    """Drop a half-made play or tool."""

    seat: int
    prompt: str


class Concede(_Input, frozen=True, tag="concede"):
    seat: int


class UseTool(_Input, frozen=True, tag="tool"):
    """Start one of `tools.TOOLS`. It asks for the rest with ordinary prompts."""

    seat: int
    tool: str
    step: int | None = None  # instead: a place among the steps of the ability being worked
    plain: bool = False  # with the menus that a save of version 1 has answers to


class SetStops(_Input, frozen=True, tag="stops"):
    seat: int
    stops: Stops


class SignTreaty(_Input, frozen=True, tag="treaty"):
    """Every remaining player has agreed to a draw (rule 1.22)."""


Input = Answer | Cancel | Concede | UseTool | SetStops | SignTreaty


Check = Callable[[list[Option]], None]


class Ask:
    """A prompt, and any further test that its answer must pass by not raising `Illegal`."""

    def __init__(self, prompt: Prompt, check: Check | None = None) -> None:
        self.prompt = prompt
        self.check = check
        self.about: object = None  # more than its options, that gives it a new id by changing

    def __await__(self) -> Generator["Ask", Answer, Answer]:
        return (yield self)

    def picked(self, answer: Answer) -> list[Option]:
        return [self.prompt.options[pick] for pick in answer.picks]

    def validate(self, answer: Answer) -> None:
        prompt, picks = self.prompt, answer.picks
        span = (
            str(prompt.most) if prompt.least == prompt.most else f"{prompt.least} to {prompt.most}"
        )
        if prompt.kind == "text":
            if not prompt.least <= len(answer.text.strip()) <= prompt.most:
                raise Illegal(f"That needs {span} characters.")
        elif prompt.kind == "number":
            if len(picks) != 1 or not prompt.least <= picks[0] <= prompt.most:
                raise Illegal(f"Choose a number: {span}.")
        elif not all(
            0 <= pick < len(prompt.options) and times <= prompt.options[pick].count
            for pick, times in Counter(picks).items()
        ):
            raise Illegal("That is not one of the choices.")
        elif not prompt.least <= len(picks) <= prompt.most:
            raise Illegal(f"Choose {span}, not {len(picks)}.")
        elif self.check:
            self.check(self.picked(answer))
