"""Pictures of cards: a hand, a pack, what someone keeps, and what was cast in a turn."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from bot.cards.card import Card
from bot.engine.views import CardView
from bot.ui.display.render_thread import RENDER_THREAD
from bot.ui.pictures import cards_picture, file_name
from bot.ui.pictures.grid import draw_cards
from bot.ui.pictures.hand import MOST_HELD, Held, draw_hand
from bot.ui.pictures.recent import Recent
from bot.ui.pictures.scryfall import ArtCache
from bot.ui.screen import File
from bot.ui.screens import cards, ending, recap
from bot.ui.screens.scene import Scene

log = logging.getLogger(__name__)

_TITLES = {
    "hand": "Your hand",
    "pack": "Your pack",
    "kept": "Your cards",
    recap.PICTURE: "Cast this turn",
    "card": "The card",
}
# Only a hand is shown many times. With art each is a large JPEG, so they share one allowance.
_HANDS = Recent(12 * 2**20)


class Gallery:
    def __init__(self, art: ArtCache, *, enabled: bool) -> None:
        self._art, self._enabled = art, enabled

    async def for_panel(self, scene: Scene) -> list[File]:
        if scene.me is None or not scene.playing:
            return await self.kept(scene)
        pictures = await self._hand(scene.me.hand or ())
        if scene.prompt and scene.prompt.kind == "pick":
            offered = (option.card for option in scene.prompt.options if option.card)
            pack = sorted(offered, key=cards.pack_order)
            printed = [view.printed for view in pack if view.printed]
            manual = [view.printed.name for view in pack if view.printed and view.manual]
            pictures += await self._grid("pack", printed, manual)
        return pictures

    async def kept(self, scene: Scene) -> list[File]:
        picks, leftover = ending.kept_cards(scene) if scene.table.format.packs else ([], [])
        kept = [card for part in (picks, leftover) for card in sorted(part, key=lambda c: c.name)]
        return await self._grid("kept", kept)

    async def owned(self, shown: list[Card], manual: Sequence[str]) -> list[File]:
        """A page of a collection or of a sealed pool."""
        return await self._grid("kept", shown, manual)

    async def cast(self, spells: list[Card]) -> list[File]:
        return await self._grid(recap.PICTURE, spells)

    async def card(self, card: Card) -> list[File]:
        if not self._enabled:
            return []
        draw = partial(draw_cards, [card], (), await self._art.lookup([card]), fewest_columns=1)
        return _files("card", [card], await _drawn(draw))

    async def _hand(self, views: Sequence[CardView]) -> list[File]:
        """None for a hand too long to read as a picture. Basic lands need only their names."""
        held = Counter(
            (view.printed, bool(view.manual))
            for view in sorted(views, key=cards.hand_order)
            if view.printed and not view.printed.is_basic_land
        )
        hand = tuple(Held(card, copies, manual) for (card, manual), copies in held.items())
        if not (self._enabled and 0 < len(hand) <= MOST_HELD):
            return []
        shown = [each.card for each in hand]
        if data := _HANDS.get((hand, tuple(self._art.keys(shown)))):  # it has all its art
            return _files("hand", shown, data)
        art = await self._art.lookup(shown)
        key = hand, tuple(art)
        if (data := _HANDS.get(key)) is None:
            data = await _drawn(partial(draw_hand, hand, art))
            if data is not None:
                _HANDS.put(key, data)
        return _files("hand", shown, data)

    async def _grid(self, what: str, shown: list[Card], manual: Sequence[str] = ()) -> list[File]:
        if not (self._enabled and shown):
            return []
        draw = partial(cards_picture, shown, manual, await self._art.lookup(shown))
        return _files(what, shown, await _drawn(draw, patient=what == "kept"))


async def _drawn(draw: Callable[[], bytes], *, patient: bool = False) -> bytes | None:
    """Only a picture that no turn waits for is `patient`. Text stands in for any other."""
    if RENDER_THREAD.behind and not patient:
        return None
    try:
        return await RENDER_THREAD.draw(draw)
    except Exception as error:  # whose words may name a card
        log.error("Cards could not be drawn: %s", type(error).__name__)
        return None


def _files(what: str, shown: list[Card], data: bytes | None) -> list[File]:
    names = ", ".join(card.name for card in shown)
    return [File(file_name(what, data), data, f"{_TITLES[what]}: {names}")] if data else []
