"""The log's wording: one plain sentence for an event, as `events_for` left it."""

from bot.engine.events import Event, mark
from bot.engine.log.naming import bare, capitalized

_VERBS = {
    "draw": "draws",
    "draft": "drafts",
    "discard": "discards",
    "sacrifice": "sacrifices",
    "mill": "mills",
    "play": "plays",
}
_RESULTS = {
    "draw": "The game is a draw",
    "treaty": "The treaty is signed: the game is a draw",
    "turn-limit": "The turn limit is reached: the game is a draw",
}


def narrate(event: Event, times: int = 1) -> str:
    """Empty for an event that is not worth a line. `times` counts events that read the same."""
    if times > 1 and event.kind == "move" and event.seat is not None:
        if event.word == "create":
            return f"{mark(event.seat)} creates {times} {event.name} tokens."
        if event.word in _VERBS and not event.name:
            return f"{mark(event.seat)} {_VERBS[event.word]} {times} cards."
    sentence = capitalized(_sentence(event))
    return f"{sentence} (×{times})" if sentence and times > 1 else sentence


def _a(name: str) -> str:
    return f"an {name}" if name[0] in "AEIOaeio" else f"a {name}"


def _sentence(event: Event) -> str:
    who = "" if event.seat is None else mark(event.seat)
    name, other, amount = event.name, event.other_name, event.amount
    at = f" at {other}" if other else ""
    match event.kind:
        case "turn":
            return f"Turn {amount}: {who} is Chieftain" if event.word else f"Turn {amount}: {who}"
        case "move":
            return _move(event, who)
        case "cast":
            return f"{who} casts {name}{at}{f' ({event.text})' if event.text else ''}."
        case "copy":
            return f"{who} copies {name}."
        case "activate":
            return f"{who} uses {name}{at}: {event.text}"
        case "trigger":
            return f"{who}'s {bare(name)} triggers{at}: {event.text}"
        case "fizzle":
            return f"{name} has no legal target left, and does nothing."
        case "damage":
            return f"{name} deals {amount} damage to {other}."
        case "gain life":
            return f"{who} gains {amount} life ({event.text})."
        case "lose life" if event.word == "damage":
            return f"{who} is at {event.text} life."
        case "lose life":
            return (
                f"{who} {'pays' if event.word == 'pay' else 'loses'} {amount} life ({event.text})."
            )
        case "tap" | "untap":
            return "" if event.word else f"{name} {event.kind}s."
        case "counters":
            one = abs(amount) == 1
            counters = (
                _a(f"{event.word} counter") if one else f"{abs(amount)} {event.word} counters"
            )
            return f"{name} {'gets' if amount > 0 else 'loses'} {counters}."
        case "attach":
            return f"{name} is attached to {other}." if other else f"{name} is unattached."
        case "control":
            return f"{who} gains control of {name}."
        case "transform":
            return f"{name} transforms into {other}."
        case "turn up":
            return f"{who} turns {name} face up."
        case "attack" | "block":
            return f"{who}'s {bare(name)} {event.kind}s {other}."
        case "march":
            return f"{who}'s {bare(name)} moves to {mark(event.other or 0)}'s territory."
        case "reveal":
            return f"{who} reveals {name}."
        case "look":
            whose = "" if event.other in (None, event.seat) else f" of {mark(event.other or 0)}'s"
            seen = name or _cards(amount) + whose
            return f"{who} looks at {seen}." if event.word != "draft" else ""
        case "shuffle":
            return f"{who} shuffles their {event.word}."
        case "scry" if event.text == "0":
            return f"{who} scries {amount}, keeping {'it' if amount == 1 else 'them'} on top."
        case "scry":
            return f"{who} scries {amount}, putting {event.text} on the bottom."
        case "surveil":
            return f"{who} surveils {amount}."
        case "roll":
            return f"{who} {event.text}."
        case "out":
            return (
                f"{who} concedes." if event.word == "conceded" else f"{who} is out: {event.word}."
            )
        case "end" if event.word == "win":
            winners = name.replace(" and ", ", ", max(name.count(" and ") - 1, 0))
            return f"{winners} win{'s' * (amount == 1)}!"
        case "end":
            return _RESULTS[event.word] + (f": {event.text}." if event.text else ".")
        case "tool":
            return f"✋ {who} {event.text}" + "." * (not event.text.endswith((".", "?", "!")))
        case "say" | "keyword":
            return event.text
    return ""


def _cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"


def _move(event: Event, who: str) -> str:
    name, how, dest = event.name or "a card", event.word, event.dest
    subject = capitalized(name)
    if how in ("cast", "out", "scry", "deal") or (
        how in ("resolve", "fizzle") and dest == "graveyard"
    ):
        return ""
    if how == "create":
        return f"{who} creates {_a(name)} token."
    if how.endswith("pile"):
        return f"{who} takes {_a(name)} from the piles."
    if how in _VERBS:
        return f"{who} {_VERBS[how]} {name}{' (exiled instead)' * (dest == 'exile')}."
    if how == "counter":
        return f"{subject} is countered."
    if dest == "battlefield":
        return f"{subject} enters." if how == "resolve" else f"{subject} enters for {who}."
    if dest == "exile":
        return f"{subject} is exiled."
    if dest == "graveyard" and event.origin == "battlefield":
        fate = "dies" if event.text == "creature" else "goes to the graveyard"
        return f"{subject} {'is destroyed' if how == 'destroy' else fate}."
    return f"{subject} goes to {mark(event.other or 0)}'s {dest}{' zone' * (dest == 'command')}."
