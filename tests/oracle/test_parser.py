"""Trying only the phrases that can open with a word loses no reading."""

import pytest

from bot.cards.starter import starter_set
from bot.oracle import parser
from bot.oracle.compiler import lines
from bot.oracle.parser import LooseText, Maybe, Peek, Rule, Token, one_of
from bot.oracle.text import Text


@pytest.mark.parametrize("words", ["go", "then go", "very then go", "3 go", "very 3 go"])
def test_a_phrase_opens_after_whatever_it_may_leave_out(words):
    rule = Rule()
    number = Maybe(Token(lambda word: word if word.isdecimal() else None))
    always = Peek(lambda text, at: True)
    rule.add("_ _ [then] _ go", always, Maybe(one_of({"very": 1})), number, lambda *_: "read")
    assert rule.whole(Text(words)) == ["read"]


def test_a_phrase_added_after_a_parse_counts_in_the_rules_above_it():
    inner = one_of({"red": "R"})
    outer = Rule()
    outer.add("_ card", inner, str)
    assert outer.whole(Text("blue card")) == []
    inner.means("blue", "U")
    assert outer.whole(Text("blue card")) == ["U"]


def test_a_loose_phrase_opens_the_rules_above_it_in_loose_text_alone():
    inner = one_of({"red": "R"})
    inner.loosely.means("odd", "?")
    outer = Rule()
    outer.add("_ card", inner, str)
    assert outer.whole(Text("odd card")) == []
    assert outer.whole(LooseText("odd card")) == ["?"]


def test_the_built_in_cards_read_the_same_when_every_phrase_is_tried(monkeypatch):
    def read():
        return [lines.__wrapped__(card.front, card.layout) for card in starter_set().cards[::4]]

    def every_phrase(rule, word):
        loose = rule.loosely.phrases if word >= LooseText.allows else []
        return [*rule.phrases, *loose]

    expected = read()
    monkeypatch.setattr(parser, "_candidates", every_phrase)
    assert read() == expected
