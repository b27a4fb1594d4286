"""Every prompt outside combat, as buttons and menus."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from bot.cards.card import BASIC_LANDS, COLORS
from bot.engine.prompts import Option, Prompt
from bot.engine.state import is_seat
from bot.engine.views import CardView
from bot.ui.screen import MENU_ITEMS, ROW_BUTTONS, Button, Form, Item, Menu, Row, Style, button_rows
from bot.ui.screens import cards, castable, combat, hints, manual, shortcuts
from bot.ui.screens.question import Question, page_buttons
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet
from bot.ui.text import clip, fit, listing, paginate

CARD_TEXT = 3_400  # of one page
PLAY_BUTTONS = 6  # more than this is a wall on a phone
LONGEST_BUTTON = 45
LAND_MARKS = {land: cards.COLOR_MARKS[color] for land, color in BASIC_LANDS.items()}
PLAYS = ("land", "cast", "activate", "mana")


def question(scene: Scene, prompt: Prompt, sheet: Worksheet) -> Question:
    match prompt.kind:
        case "attack" | "block":
            return combat.question(scene, prompt, sheet)
        case "draft":
            return _draft(scene, prompt)
        case "priority" | "plan":
            return _plays(scene, prompt, sheet)
        case "manual":
            return manual.question(scene, prompt)
        case "number":
            return _number(scene, prompt)
        case "text":
            return Question(last=[scene.button("Type it…", "form", prompt.id, style="primary")])
        case _:
            return _choose(scene, prompt, sheet)


def label(option: Option) -> str:
    by_hand = option.manual or (option.card is not None and bool(option.card.manual))
    unmarked = by_hand and cards.MANUAL not in option.label
    return f"{option.label} {cards.MANUAL}" if unmarked else option.label


def _button(scene: Scene, prompt: Prompt, place: int, style: Style = "secondary") -> Button:
    option = prompt.options[place]
    emoji = LAND_MARKS.get(option.value)
    return scene.button(label(option), "answer", prompt.id, place, style=style, emoji=emoji)


def _items(scene: Scene, prompt: Prompt, places: list[int]) -> list[Item]:
    options = ((place, prompt.options[place]) for place in places)
    items = [Item(scene.plain(label(o)), str(i), _description(scene, o)) for i, o in options]
    for at, place in enumerate(places):
        if sign := _castable(scene, prompt, prompt.options[place].card):
            about = f"{sign} {castable.WORDS[sign]} · {items[at].description}"
            items[at] = replace(items[at], description=about)
    return items


def _castable(scene: Scene, prompt: Prompt, card: CardView | None) -> str:
    return castable.mark_for(card, scene.me) if prompt.kind == "pick" and card and scene.me else ""


def _description(scene: Scene, option: Option) -> str:
    if option.card is None and option.thing is not None and is_seat(option.thing):
        you = "You · " if option.thing == scene.view.viewer else ""
        return f"{you}{scene.view.seats[option.thing].life} life"
    return cards.menu_line(scene, option.card)


def _places(prompt: Prompt, *kinds: str) -> list[int]:
    return [place for place, option in enumerate(prompt.options) if option.kind in kinds]


def _suit_buttons(scene: Scene, prompt: Prompt, places: list[int], most: int) -> bool:
    labels = [scene.plain(label(prompt.options[place])) for place in places]
    return len(labels) <= most and all(len(text) <= LONGEST_BUTTON for text in labels)


def _draft(scene: Scene, prompt: Prompt) -> Question:
    piles, played = _places(prompt, "pile"), _places(prompt, "pile and play")
    # The land's name alone, or each button would take a line of a phone's screen.
    lands = [
        replace(_button(scene, prompt, place), label=prompt.options[place].value)
        for place in played or piles
    ]
    look = [_button(scene, prompt, place, "primary") for place in _places(prompt, "look")]
    if not played:
        return Question(rows=[look, lands])
    items = _items(scene, prompt, piles)
    held = Menu("Take a land, but hold it…", scene.address("answer", prompt.id), items)
    how = "A land's button takes it, and plays it in your main phase."
    return Question([how, *_mana_advice(scene)], [look, lands, held])


def _mana_advice(scene: Scene) -> list[str]:
    """What a drafter weighs: their lands, and the colours that their hand still lacks."""
    if scene.me is None:
        return []
    hand = scene.me.hand or ()
    lands = [card for card in (*scene.me.battlefield, *hand) if "Land" in card.types]
    made = "".join(map(castable.mana_of, lands))
    costs = "".join(card.mana_cost for card in hand)
    lacking = [
        f"{COLORS[color]} ({land})"
        for land, color in BASIC_LANDS.items()
        if f"{{{color}}}" in costs and color not in made
    ]
    owned = ", ".join(cards.grouped(card.name for card in lands)) or "none"
    lines = [f"**Your lands,** in play and in hand: {scene.rich(owned)}."]
    return lines + ([f"**Your hand needs** {listing(lacking)}."] if lacking else [])


def _plays(scene: Scene, prompt: Prompt, sheet: Worksheet) -> Question:
    plays = [
        place for place in _places(prompt, *PLAYS) if first_alike(scene, prompt, place) == place
    ]
    endings = [place for place, option in enumerate(prompt.options) if option.kind not in PLAYS]
    ending = [_button(scene, prompt, place, "primary") for place in endings[:1]]
    ending += [_button(scene, prompt, place) for place in endings[1:ROW_BUTTONS]]
    ending += shortcuts.buttons(scene, prompt)
    warnings = [*_commander_notice(scene, prompt), *hints.before_passing(scene, prompt)]
    short = {p: words for p in plays if (words := _short_label(scene, prompt, p))}
    if len(short) > PLAY_BUTTONS:
        short = {}
    buttons = [replace(_button(scene, prompt, p, "success"), label=short[p]) for p in short]
    plays = [place for place in plays if place not in short]
    full = (scene.plain(label(prompt.options[place])) for place in short)
    lines = [f"• {scene.rich(clip(words, 200))}" for words in full if words not in short.values()]
    if not plays:
        return Question(lines + warnings, [*button_rows(buttons), ending])
    pages = -(-len(plays) // MENU_ITEMS)
    page = min(sheet.page, pages - 1)
    items = _items(scene, prompt, plays[page * MENU_ITEMS :][:MENU_ITEMS])
    menu = Menu("Play a card or use an ability…", scene.address("answer", prompt.id), items)
    offered = (prompt.options[place].card for place in plays)
    names = " · ".join(dict.fromkeys(card.name for card in offered if card))
    lines += [f"In the menu: {scene.rich(clip(names, 300))}"] if names else []
    rows = [*button_rows(buttons), menu, ending]
    return Question(lines + warnings, rows, page_buttons(scene, prompt, page, pages))


def _commander_notice(scene: Scene, prompt: Prompt) -> list[str]:
    """Rule 2.2: it cannot be changed afterwards."""
    if not scene.table.format.commanders or scene.me is None or scene.me.named_commander:
        return []
    spells = (option.card for option in prompt.options if option.kind == "cast" and option.card)
    legends = dict.fromkeys(
        card.name
        for card in spells
        if "Legendary" in card.supertypes and "Creature" in card.types and card.owner == prompt.seat
    )
    if not legends:
        return []
    names = scene.rich(clip(" or ".join(legends), 200))
    return [f"⭐ If you cast {names}, it becomes your commander for the rest of the game."]


def first_alike(scene: Scene, prompt: Prompt, place: int) -> int:
    """Three Plains in a hand need only one button."""
    option = prompt.options[place]
    if option.kind not in ("land", "cast") or option.thing in scene.in_the_open:
        return place
    alike = (i for i, other in enumerate(prompt.options) if other.label == option.label)
    return next(i for i in alike if prompt.options[i].thing not in scene.in_the_open)


def _short_label(scene: Scene, prompt: Prompt, place: int) -> str:
    """Words that fit a button, or "" for a play that needs the room of a menu."""
    option = prompt.options[place]
    words = scene.plain(label(option))
    if len(words) <= LONGEST_BUTTON:
        return words
    only_one = sum(other.thing == option.thing for other in prompt.options) == 1
    if option.kind == "activate" and option.card and only_one:
        return scene.plain(label(structs.replace(option, label=f"Use {option.card.name}")))
    return ""


def _number(scene: Scene, prompt: Prompt) -> Question:
    numbers = range(prompt.least, prompt.most + 1)
    if len(numbers) <= 2 * ROW_BUTTONS:
        buttons = [scene.button(str(n), "number", prompt.id, n) for n in numbers]
        return Question(rows=button_rows(buttons))
    # The small amounts and the greatest are the usual ones, and a phone's keyboard is slow.
    usual = [n for (n,) in prompt.likely] or [*numbers[: 2 * ROW_BUTTONS - 1], prompt.most]
    quick = [scene.button(str(n), "number", prompt.id, n) for n in usual]
    typed = f"Another number ({prompt.least} to {prompt.most})…"
    other = scene.button(typed, "form", prompt.id, style="primary")
    return Question(rows=button_rows(quick), last=[other])


def _likely(scene: Scene, prompt: Prompt) -> list[Row]:
    """Buttons for the answers that would otherwise have to be found in a menu."""
    buttons = []
    for picks in prompt.likely[: 2 * ROW_BUTTONS]:
        names = [scene.plain(prompt.options[pick].label) for pick in picks]
        words = names[0] if len(names) == 1 else " + ".join(n.split(" (")[0] for n in names)
        buttons.append(scene.button(clip(words, LONGEST_BUTTON), "answer", prompt.id, *picks))
    return button_rows(buttons)


def _in_menu_order(prompt: Prompt) -> list[int]:
    """Where they fill several pages, lands come last."""
    places = list(range(len(prompt.options)))
    if len(places) > MENU_ITEMS and prompt.purpose != "tool" and prompt.kind == "choose":
        offered = [option.card for option in prompt.options]
        lands = [card is not None and card.types == ("Land",) for card in offered]
        places.sort(key=lands.__getitem__)
    return places


def form(scene: Scene, prompt: Prompt) -> Form:
    asked = scene.plain(prompt.text)
    if prompt.kind == "number":
        span = f"A number from {prompt.least} to {prompt.most}"
        return Form(asked, scene.address("number", prompt.id), span, 8, asked)
    return Form(asked, scene.address("text", prompt.id), "Your answer", prompt.most, asked)


def is_ordered(prompt: Prompt) -> bool:
    """Discord does not keep the order in which a menu was ticked, so these go one at a time."""
    return prompt.most > 1 and (prompt.least == len(prompt.options) or prompt.purpose == "order")


def _choose(scene: Scene, prompt: Prompt, sheet: Worksheet) -> Question:
    every = _in_menu_order(prompt)
    texts = _unseen_texts(scene, prompt)
    pages = paginate([texts[place] for place in every], CARD_TEXT, MENU_ITEMS)
    page = min(sheet.page, len(pages) - 1)
    places = [every[at] for at in pages[page]]
    if prompt.kind == "pick":
        places.sort(key=lambda place: cards.pack_order(prompt.options[place].card))
    lines = list(dict.fromkeys(texts[place] for place in places if texts[place]))
    if prompt.kind == "pick":
        signs = {_castable(scene, prompt, option.card) for option in prompt.options}
        key = [f"{sign} {words}" for sign, words in castable.WORDS.items() if sign in signs]
        lines += [" · ".join(key) or "Nothing here is castable yet.", *_mana_advice(scene)]
    last = page_buttons(scene, prompt, page, len(pages))
    if prompt.most > 1 and (is_ordered(prompt) or len(pages) > 1 or sheet.picks):
        short_ways = [] if sheet.picks else _likely(scene, prompt)
        return _step_by_step(scene, prompt, sheet, places, Question(lines, short_ways, last))

    rows: list[Row] = []
    has_cards = any(option.card for option in prompt.options)
    if prompt.most == 1 and not has_cards and _suit_buttons(scene, prompt, every, 2 * ROW_BUTTONS):
        kinds: dict[str, Style] = {"yes": "success"}
        styles = [kinds.get(option.kind, "secondary") for option in prompt.options]
        rows += button_rows([_button(scene, prompt, place, styles[place]) for place in every])
    elif prompt.most == 1 and not has_cards and len(every) <= ROW_BUTTONS:
        # Such as a spell's modes: too long for buttons, and a closed menu would hide them.
        lines += [f"**{i + 1}.** {scene.rich(clip(label(prompt.options[i]), 400))}" for i in every]
        rows.append([scene.button(str(i + 1), "answer", prompt.id, i) for i in every])
    elif places:
        items, address = _items(scene, prompt, places), scene.address("answer", prompt.id)
        rows.append(Menu(_how_many(prompt), address, items, max(prompt.least, 1), prompt.most))
        rows += _likely(scene, prompt)
    if prompt.least == 0:
        none = "Keep on top" if prompt.purpose in ("scry", "surveil") else "None"
        last.insert(0, scene.button(none, "answer", prompt.id, "none", style="primary"))
    return Question(lines, rows, last)


def _step_by_step(
    scene: Scene, prompt: Prompt, sheet: Worksheet, places: list[int], asked: Question
) -> Question:
    left = [place for place in places if place not in sheet.picks]
    room = prompt.most - len(sheet.picks)
    if left and room > 0:
        ordered = is_ordered(prompt)
        placeholder = f"Choose number {len(sheet.picks) + 1}…" if ordered else _how_many(prompt)
        items, address = _items(scene, prompt, left), scene.address("add", prompt.id)
        asked.rows.append(Menu(placeholder, address, items, 1, 1 if ordered else room))
    buttons = []
    if len(sheet.picks) >= prompt.least:
        done = f"Confirm these {len(sheet.picks)}" if sheet.picks else "None"
        buttons.append(scene.button(done, "confirm", prompt.id, sheet.digest, style="success"))
    elif prompt.least == len(prompt.options):
        rest = "The rest as listed" if sheet.picks else "Keep this order"
        buttons.append(scene.button(rest, "confirm", prompt.id, sheet.digest, style="success"))
    if sheet.picks:
        chosen = (scene.rich(prompt.options[place].label) for place in sheet.picks)
        asked.lines += [
            "**Chosen so far**",
            fit([f"{n}. {c}" for n, c in enumerate(chosen, 1)], 400),
        ]
        buttons.append(scene.button("Start over", "clear", prompt.id))
    asked.rows.append(buttons)
    return asked


def _how_many(prompt: Prompt) -> str:
    if prompt.purpose == "scry":
        return "Put on the bottom…"
    verb = "Take" if prompt.kind == "pick" else "Choose"
    if prompt.most == 1:
        choose = "Choose a target…" if prompt.purpose == "target" else "Choose…"
        return "Take a card…" if prompt.kind == "pick" else choose
    if prompt.least == prompt.most:
        return f"{verb} {prompt.most}…"
    return f"{verb} {prompt.least or 'up'} to {prompt.most}…"


def _unseen_texts(scene: Scene, prompt: Prompt) -> list[str]:
    """For each option, its card in full, unless the panel shows that card already."""
    seen = {*scene.permanents, *(card.id for card in (scene.me and scene.me.hand) or ())}
    offered = [o.card if o.card and o.card.id not in seen else None for o in prompt.options]
    copies = Counter(card.name for card in offered if card)
    return [
        f"{_castable(scene, prompt, card)} {cards.full_text(card, copies[card.name])}".lstrip()
        if card
        else ""
        for card in offered
    ]
