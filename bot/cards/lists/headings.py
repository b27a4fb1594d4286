"""The words that head a part of a list, in every language that Arena exports."""

import re
from enum import Enum, auto

from bot.cards.names import name_key


class Section(Enum):
    MAIN = auto()
    SIDE = auto()
    COMMANDER = auto()  # counts as main
    COMPANION = auto()  # counts as side, where Arena lists it a second time
    OUT = auto()  # a maybeboard, tokens, or a board of the owner's own


def _word(text: str) -> str:
    return re.sub(r"[\W_]", "", name_key(text))


def _by_word(boards: dict[Section, str]) -> dict[str, Section]:
    return {_word(word): board for board, words in boards.items() for word in words.split()}


_ENGLISH = _by_word(
    {
        Section.MAIN: "main mainboard maindeck deck decklist cube",
        Section.SIDE: "side sideboard sb",
        Section.COMMANDER: "commander commanders",
        Section.COMPANION: "companion companions",
        Section.OUT: "maybe maybeboard considering acquireboard",
    }
)
_BOARDS = _ENGLISH | _by_word(
    {
        Section.MAIN: "mazo mazzo baralho колода デッキ 덱 套牌",
        Section.SIDE: "banquillo réserve reserva riserva сайдборд резерв "
        "サイドボード 사이드보드 备牌 備牌",
        Section.COMMANDER: "comandante commandant kommandeur командир "
        "統率者 커맨더 사령관 指挥官 指揮官",
        Section.COMPANION: "compañero compagnon gefährte compagno companheiro спутник компаньон "
        "相棒 단짝 行侣 行侶",
    }
)
_ABOUT = (
    "about acerca-de información à-propos über info informazioni sobre о-колоде описание "
    "情報 概要 정보 关于 關於"
)
_ABOUT_WORDS = frozenset(map(_word, _ABOUT.split()))
# The line under it, which gives the deck's name.
DECK_NAME = re.compile(
    r"(?:name|nombre|nom|nome|название|имя|名前|이름|名称|名稱)\b", re.IGNORECASE
)


def board_named(text: str, *, english: bool = False) -> Section | None:
    return (_ENGLISH if english else _BOARDS).get(_word(text))


def is_about(text: str) -> bool:
    return _word(text) in _ABOUT_WORDS
