"""One person's pictures of cards: their hand, the pack they look at, and what they keep."""

import logging
from collections.abc import Iterable, Sequence

from bot.cards.card import Card
from bot.engine.views import CardView
from bot.ui.display.render_thread import RENDER_THREAD
from bot.ui.pictures import cards_picture, file_name
from bot.ui.pictures.recent import Recent
from bot.ui.pictures.scryfall import ArtCache
from bot.ui.screen import File
from bot.ui.screens import cards
from bot.ui.screens.scene import Scene

log = logging.getLogger(__name__)

_TITLES = {"hand": "Your hand", "pack": "Your pack", "kept": "Your cards"}
# Only a hand is shown many times. With art each is a large JPEG, so they share one allowance.
_HANDS = Recent(12 * 2**20)


class Gallery:
    def __init__(self, art: ArtCache, *, enabled: bool) -> None:
        self._art, self._enabled = art, enabled

    async def for_panel(self, scene: Scene) -> list[File]:
        if scene.me is None or not scene.playing:
            return await self.kept(scene)
        # Basic lands need no picture, and would only make the other cards smaller.
        hand = [c for c in scene.me.hand or () if c.printed and not c.printed.is_basic_land]
        pictures = await self._of_views("hand", sorted(hand, key=cards.hand_order))
        if scene.prompt and scene.prompt.kind == "pick":
            pack = (option.card for option in scene.prompt.options if option.card)
            pictures += await self._of_views("pack", sorted(pack, key=cards.pack_order))
        return pictures

    async def kept(self, scene: Scene) -> list[File]:
        kept = (scene.me and scene.table.format.packs and scene.me.keeps) or ()
        return await self._draw("kept", sorted(kept, key=lambda card: card.name))

    async def _of_views(self, what: str, views: Sequence[CardView]) -> list[File]:
        printed = [view.printed for view in views if view.printed]
        manual = (view.printed.name for view in views if view.printed and view.manual)
        return await self._draw(what, printed, manual)

    async def _draw(self, what: str, shown: list[Card], manual: Iterable[str] = ()) -> list[File]:
        if not (self._enabled and shown):
            return []
        art, marked = await self._art.lookup(shown), tuple(manual)
        key = tuple(shown), marked, tuple(art)
        if (data := _HANDS.get(key)) is None:
            if RENDER_THREAD.behind and what != "kept":  # which no turn waits for
                return []
            try:
                data = await RENDER_THREAD.draw(cards_picture, shown, marked, art)
            except Exception as error:  # the text says it all. The error's words may name a card
                log.error("Cards could not be drawn: %s", type(error).__name__)
                return []
            if what == "hand":
                _HANDS.put(key, data)
        names = ", ".join(card.name for card in shown)
        return [File(file_name(what, data), data, f"{_TITLES[what]}: {names}")]
