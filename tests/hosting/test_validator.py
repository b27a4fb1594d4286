"""The validator that every request passes does catch what Discord's documentation forbids."""

import discord
import pytest

from bot.ui.screen import Button, Screen
from tests.support import validator
from tests.support.validator import MIB, problems

QUIET = {"allowed_mentions": {"parse": []}}
GO = {"type": 2, "style": 1, "label": "Go", "custom_id": "go"}
MENU = {"type": 3, "custom_id": "menu", "options": [{"label": "A", "value": "a"}]}
PICTURE = {"embeds": [{"image": {"url": "attachment://a.png"}}]}
COMMAND = {"name": "go", "description": "Go", "integration_types": [0], "contexts": [0]}
WORDS = {"type": 3, "name": "words", "description": "Words", "max_length": 9}


def rows(*each):
    return {"components": [{"type": 1, "components": list(row)} for row in each]}


def buttons(count):
    return [GO | {"custom_id": str(number)} for number in range(count)]


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ({"content": "x" * 2_000}, {"content": "x" * 2_001}),
        ({"content": "x"}, {"content": " "}),
        ({"content": "x"}, {"content": "x", "allowed_mentions": None}),
        ({"content": "x", "nonce": "n" * 25}, {"content": "x", "nonce": "n" * 26}),
        ({"embeds": [{"description": "x" * 3_000}] * 2}, {"embeds": [{"title": "x" * 256}] * 24}),
        ({"embeds": [{"title": "x"}]}, {"embeds": [{"description": "x" * 3_001}] * 2}),
        (PICTURE | {"attachments": [{"id": "9", "filename": "a.png"}]}, PICTURE),  # F63
        (rows(buttons(5)), rows(buttons(6))),
        (rows(*([b] for b in buttons(5))), rows(*([b] for b in buttons(6)))),
        (rows([GO], [MENU]), rows([GO, MENU])),
        (rows([GO]), rows([GO], [GO])),
        (rows([GO | {"label": "x" * 80}]), rows([GO | {"label": ""}])),
        (rows([GO | {"emoji": {"name": "⚔️"}}]), rows([GO | {"emoji": {"name": "→"}}])),
        (rows([MENU | {"min_values": 0, "required": False}]), rows([MENU | {"min_values": 0}])),
        (rows([MENU]), rows([MENU | {"max_values": 2}])),
        (rows([MENU]), rows([MENU | {"options": MENU["options"] * 2}])),
        (
            rows([GO]) | {"flags": validator.V2},
            rows([GO]) | {"flags": validator.V2, "content": "x"},
        ),
    ],
)
def test_messages(good, bad):
    assert problems("POST", "/channels/1/messages", QUIET | good) == []
    assert problems("POST", "/channels/1/messages", QUIET | bad)


def test_uploads():
    body = QUIET | {"attachments": [{"id": 0, "filename": "a.png"}]}
    assert problems("POST", "/webhooks/1/t", body, [("a.png", 10 * MIB)]) == []
    assert problems("POST", "/webhooks/1/t", body, [("a.png", 10 * MIB + 1)])


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Go"},
        {"integration_types": None},
        {"options": [{"type": 3, "name": "words", "description": "Words"}]},
        {"options": [WORDS, WORDS | {"name": "more", "required": True}]},
        {"options": [WORDS | {"description": "x" * 101}]},
    ],
)
def test_commands(change):  # F62
    assert problems("PUT", "/applications/1/commands", [COMMAND | {"options": [WORDS]}]) == []
    assert problems("PUT", "/applications/1/commands", [COMMAND | change])


async def test_a_request_that_the_simulator_accepts_is_still_checked(server):  # F56
    await server.app.courier.post(server.channel.id, Screen("x", rows=[[Button("Go", "go:0")]]))
    validator.assert_all_valid()
    view = discord.ui.View()
    view.add_item(discord.ui.Select(options=[discord.SelectOption(label="A")], min_values=0))
    await server.bot.get_partial_messageable(server.channel.id).send("x", view=view)
    view.stop()
    with pytest.raises(AssertionError, match="min_values is 0"):
        validator.assert_all_valid()
