"""How a rule asks a seat something: `picked = await choose(…)`.

Procedures are coroutines that `Game` steps itself. Hold ids, not objects, across an `await`.
"""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from bot.engine.card_views import card_view
from bot.engine.events import mark
from bot.engine.prompts import Ask, Intent, Option, Prompt, PromptKind
from bot.engine.state import FIRST_OBJECT, Scope, is_seat

if TYPE_CHECKING:
    from bot.engine.words.effect import Effect
    from bot.engine.world import World

Procedure = Coroutine[Any, Any, None]


class DeadEnd(Exception):
    """A half-made play cannot be finished. The message says why."""


def describe(g: "World", thing: int) -> str:
    """Enough to tell it from the other choices."""
    if is_seat(thing):
        return f"{mark(thing)} ({g.player(thing).life} life)"
    obj, traits = g.obj(thing), g.traits(thing)
    if thing < FIRST_OBJECT:
        return f"{traits.name} (pile)"
    if obj.zone in ("hand", "library"):
        return f"{traits.name} {traits.mana_cost}".strip()
    size = f" {traits.power}/{traits.toughness}" if g.is_creature(thing) else ""
    where = {"battlefield": ", tapped" * obj.tapped, "stack": ""}.get(obj.zone, f", {obj.zone}")
    ability = "'s ability" if obj.kind == "ability" else ""
    return f"{g.name(thing)}{ability}{size} ({mark(traits.controller)}{where})"


def thing_option(g: "World", seat: int, thing: int) -> Option:
    card = None if is_seat(thing) else card_view(g, thing, seat)
    return Option("thing", describe(g, thing), thing, card=card)


def prompt_from(
    g: "World", seat: int, kind: PromptKind, text: str, scope: Scope | None, **fields: Any
) -> Prompt:
    if scope is None or is_seat(scope.source):
        return Prompt(seat, kind, text, **fields)
    source = card_view(g, scope.source, seat)
    if seat == scope.you and not fields.get("shown"):
        offered = {option.thing for option in fields.get("options", ())}
        seen = [card for card in scope.seen if g.exists(card) and card not in offered]
        fields["shown"] = tuple(card_view(g, card, seat) for card in seen)
    return Prompt(seat, kind, f"{source.name}: {text}", source=source, **fields)


def how_many(least: int, most: int) -> str:
    if least == most:
        return "one" if most == 1 else str(most)
    return f"{least} to {most}" if least else f"up to {most}"


async def choose(
    g: "World",
    seat: int,
    things: Sequence[int],
    least: int,
    most: int,
    purpose: str,
    intent: Intent = "",
    scope: Scope | None = None,
    *,
    text: str = "",
    shown: Sequence[int] = (),
    ordered: bool = False,
    insist: bool = False,
    default: Sequence[int] | None = None,
    amount: int = 0,
    check: Callable[[list[int]], None] | None = None,
    only: Sequence[Sequence[int]] = (),
) -> list[int]:
    """Pick objects or seats. With one legal answer nobody is asked, unless `insist`.

    `only` gives a computer player answers that pass `check`, where it could not tell which do.
    """
    most = min(most, len(things))
    least = min(least, most)
    if most == 0:
        return []
    if least == len(things) and not insist and not (ordered and least > 1):
        return list(things)
    text = text or f"choose {how_many(least, most)}{purpose and ' to ' + purpose}."
    prompt = prompt_from(
        g,
        seat,
        "choose",
        text if scope else text[0].upper() + text[1:],
        scope,
        options=tuple(thing_option(g, seat, thing) for thing in things),
        least=least,
        most=most,
        default=tuple(range(least) if default is None else map(things.index, default)),
        purpose=purpose,
        intent=intent,
        amount=amount,
        shown=tuple(card_view(g, thing, seat) for thing in shown if thing not in things),
        only=tuple(tuple(map(things.index, answer)) for answer in only),
    )

    def ids(options: list[Option]) -> list[int]:
        return [option.thing for option in options if option.thing is not None]

    ask = Ask(prompt, (lambda options: check(ids(options))) if check else None)
    return ids(ask.picked(await ask))


async def confirm(
    g: "World",
    seat: int,
    text: str,
    purpose: str,
    scope: Scope | None = None,
    *,
    default: bool = True,
    shown: Sequence[int] = (),
    option: Option | None = None,
) -> bool:
    """`option` may describe the "yes" more fully."""
    options = (option or Option("yes", "Yes"), Option("no", "No"))
    prompt = prompt_from(
        g,
        seat,
        "confirm",
        text,
        scope,
        options=options,
        default=(0 if default else 1,),
        purpose=purpose,
        shown=tuple(card_view(g, thing, seat) for thing in shown),
    )
    return (await Ask(prompt)).picks == (0,)


async def choose_word(
    g: "World",
    seat: int,
    text: str,
    words: dict[str, str],
    purpose: str,
    scope: Scope | None = None,
    shown: Sequence[int] = (),
    insist: bool = False,
    effects: Mapping[str, "Effect | None"] | None = None,
) -> str:
    """`words` maps each value to its label, and `effects` to what comes of choosing it."""
    if len(words) == 1 and not insist:
        return next(iter(words))
    prompt = prompt_from(
        g,
        seat,
        "choose",
        text,
        scope,
        options=tuple(
            Option("word", label, value=value, effect=(effects or {}).get(value))
            for value, label in words.items()
        ),
        purpose=purpose,
        shown=tuple(card_view(g, thing, seat) for thing in shown),
    )
    return prompt.options[(await Ask(prompt)).picks[0]].value


async def choose_number(
    g: "World",
    seat: int,
    text: str,
    least: int,
    most: int,
    purpose: str,
    scope: Scope | None = None,
    default: int | None = None,
) -> int:
    if least >= most:
        return most
    first = least if default is None else default
    prompt = prompt_from(
        g, seat, "number", text, scope, least=least, most=most, default=(first,), purpose=purpose
    )
    return (await Ask(prompt)).picks[0]
