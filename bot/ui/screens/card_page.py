"""Around /card's answer: choosing among several matches, and showing a card to the channel."""

from collections.abc import Sequence

from bot.cards.card import Card
from bot.ui.address import address
from bot.ui.screen import Block, Button, File, Item, Menu, Screen
from bot.ui.screens import cards
from bot.ui.text import clip, escape

LONGEST_ADDRESS = 100


def matches(typed: str, names: Sequence[str], table: int) -> Screen:
    items = [Item(name, name[:LONGEST_ADDRESS]) for name in names]
    text = f"Several cards have “{escape(clip(typed, 60))}” in their name."
    return Screen(text, rows=[Menu("Which card?", address("card", table), items)])


def post_button(card: Card, table: int) -> list[Button]:
    to = address("post-card", table, card.front.name)
    return [Button("Show it in the channel", to, emoji="📣")] if len(to) <= LONGEST_ADDRESS else []


def posted(card: Card, by: str, pictures: Sequence[File]) -> Screen:
    words = clip(cards.printed_text(card), 2_400)
    block = (
        Block(picture=pictures[0].name, picture_in_words=lambda: words)
        if pictures
        else Block("", words)
    )
    return Screen(f"**{escape(by)}** shows **{escape(card.name)}**", [block], files=list(pictures))
