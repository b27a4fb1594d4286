"""Cards in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.cards.card import BASIC_LANDS, COLORS, Card, Face
from bot.engine.events import mark
from bot.engine.views import CardView
from bot.ui.keywords import shown_on, without_evergreen_reminders
from bot.ui.screen import File
from bot.ui.screens.scene import Scene
from bot.ui.text import rich

MANUAL = "✋"
COLOR_MARKS = dict(zip(COLORS, "⚪🔵⚫🔴🟢", strict=True))


def picture_of(what: str, pictures: Iterable[File]) -> str:
    """The name of the "hand", "pack" or "kept" picture, if it is among these."""
    return next((file.name for file in pictures if file.name.startswith(f"{what}.")), "")


def hand_order(card: CardView) -> tuple[bool, int, str]:
    return "Land" in card.types, card.mana_value, card.name


def pack_order(card: CardView | None) -> tuple[int, int]:
    if card is None:
        return 0, 0
    return ("WUBRG".index(card.colors) if len(card.colors) == 1 else 5), card.mana_value


def color_mark(face: Face) -> str:
    """Sets each card off in a long list. Its cost says the same in letters."""
    colors = BASIC_LANDS.get(face.name, face.colors)
    return COLOR_MARKS.get(colors, "🟡" if colors else "🟤")


def face_text(
    face: Face, manual: Sequence[str] = (), copies: int = 1, reminders: bool = True
) -> str:
    """A face in full, as markdown. Without `reminders`, evergreen keywords go unexplained."""
    size = f"{face.power}/{face.toughness}" if face.power else face.loyalty or face.defense
    title = f"{color_mark(face)} **{rich(face.name)}**" + (f" ×{copies}" if copies > 1 else "")
    facts = [f"{title} {rich(face.mana_cost)}".strip(), rich(size)]
    facts.append(face.type_line and f"*{rich(face.type_line)}*")
    if "Basic" in face.supertypes:
        return title
    lines = face.text.splitlines()
    marked = [f"{MANUAL} {line}" if _is_manual(line, manual) else line for line in lines]
    if not reminders:
        marked = [without_evergreen_reminders(line) for line in marked]
    return "\n".join([" · ".join(filter(None, facts)), *map(rich, marked)])


def _is_manual(line: str, manual: Sequence[str]) -> bool:
    return any(line in text or text in line for text in manual)


def printed_text(
    card: Card, manual: Sequence[str] = (), copies: int = 1, reminders: bool = True
) -> str:
    first, *others = card.faces
    backs = (face_text(face, manual, reminders=reminders) for face in others)
    text = "\n↳ ".join([face_text(first, manual, copies, reminders), *backs])
    return f"{MANUAL} {text}" if manual and MANUAL not in text else text


def full_text(card: CardView, copies: int = 1) -> str:
    if card.printed is None:
        return f"**{rich(brief(card))}**"
    text = printed_text(card.printed, card.manual, copies, reminders=False)
    return text if card.printed.is_basic_land else f"{text}\n"  # a gap, so that cards stand apart


def full_texts(cards: Iterable[CardView]) -> list[str]:
    """Each different card once, with its count."""
    cards = list(cards)
    copies = Counter(card.name for card in cards)
    return [full_text(card, copies[name]) for name, card in {c.name: c for c in cards}.items()]


def brief(card: CardView) -> str:
    size = "" if card.power is None else f" {card.power}/{card.toughness}"
    return f"{card.name or 'Face-down card'}{size}{f' {MANUAL}' if card.manual else ''}"


def condition(scene: Scene, card: CardView) -> list[str]:
    """All that the printed card does not say about a permanent, as engine text."""
    facts = [*shown_on(card), *card.labels]
    if card.commander:
        facts.append("commander")
    if card.token:
        facts.append("token")
    if card.face_down and card.printed:  # only for those who may look
        really = card.printed.front.name
        facts.append("face down" if card.name == really else f"really {really}")
    if card.tapped:
        facts.append("tapped")
    if card.sick:
        facts.append("summoning sick")
    if card.damage > 0:
        facts.append(f"{card.damage} damage")
    if card.chosen:
        facts.append(f"chose {card.chosen}")
    if card.note:
        facts.append(f"“{card.note}”")
    facts += [f"{number} {kind}" for kind, number in card.counters]
    if card.attached_to is not None:
        facts.append(f"on {scene.thing(card.attached_to)}")
    if card.territory != card.controller and card.power is not None and scene.table.format.teams:
        facts.append(f"{mark(card.controller)}'s guest")
    return facts


def permanent(scene: Scene, card: CardView) -> str:
    facts = condition(scene, card)
    return f"{brief(card)} ({', '.join(facts)})" if facts else brief(card)


def grouped(descriptions: Iterable[str]) -> list[str]:
    return [f"{n}× {text}" if n > 1 else text for text, n in Counter(descriptions).items()]


def menu_line(scene: Scene, card: CardView | None) -> str:
    """What tells this card from its neighbours in a menu."""
    if card is None:
        return ""
    size = "" if card.power is None else f"{card.power}/{card.toughness}"
    if card.id in scene.permanents:
        facts = [f"{mark(card.controller)}'s", size, *condition(scene, card)]
        if scene.table.format.teams and size and card.territory != card.controller:
            facts[-1] = f"in {mark(card.territory)}'s territory"
    else:
        text = without_evergreen_reminders(card.text)
        facts = [card.mana_cost, size or card.type_line, " ".join(text.split())]
    return scene.plain(" · ".join(filter(None, facts)))
