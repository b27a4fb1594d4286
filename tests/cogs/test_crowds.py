"""Far more cards than a message can hold. The simulator refuses whatever breaks a limit."""

from dataclasses import replace

from bot.cards.starter import starter_set
from tests.cogs.staging import ZAP, staged
from tests.support.autopilot import (
    answer,
    awaited,
    give,
    in_succession,
    make_tokens,
    past_the_opening,
    until,
    use_tool,
)
from tests.support.made_up import creature
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server


async def test_a_search_of_three_hundred_cards_and_a_hand_of_thirty(server):
    ana, ben = people = await server.lobby("ana", "ben", format="teams")
    await ana.paste("deck import", starter_list(), name="all")
    shown = await ana.click(server.board, "My deck")
    await ana.select(shown, shown.control("use-deck"), "all")
    await ana.slash("table add-bot")
    await server.start(people)
    await until(people, ana, "priority", turn=1)
    await use_tool(ana, "draw", ana, 30)
    assert ana.own.hand_size >= 37 and f"Your hand: {ana.own.hand_size} cards" in ana.panel.text
    hand = (await ana.slash("zone", zone="hand")).text
    assert all(card.name in hand for card in ana.own.hand)

    await use_tool(ana, "search", ana, "any card", 1)
    prompt = awaited(ana)
    assert len(prompt.options) >= 300
    await give(ana, prompt, (len(prompt.options) - 1,))
    await answer(ana, "Exile")
    assert [card.name for card in ben.view.seats[ana.seat].exile] == [prompt.options[-1].card.name]


def starter_list():
    return "\n".join(["200 Forest", *(f"2 {card.name}" for card in starter_set().cards[:80])])


async def test_each_of_forty_targets_can_be_reached(server):
    herd = [creature(f"Elk {n}") for n in range(37)]
    ana, ben, _ = await staged(server, Seat(hand=[ZAP]), Seat(battlefield=herd), Seat())
    await answer(ana, "Cast Zap")
    panel, prompt, offered = ana.panel, awaited(ana), []
    for turn in ("▶ Page 2 of 2", "▶ Page 1 of 2"):
        offered += panel.values(panel.control("answer"))
        await ana.click(panel, turn)
    assert len(prompt.options) == 40 and offered == [str(n) for n in range(40)]
    await answer(ana, "Elk 36")
    assert [card.name for card in ben.own.graveyard] == ["Elk 36"]


async def test_a_card_search_with_hundreds_of_hits_offers_what_fits(server):
    (ana,) = await server.lobby("ana")
    assert len(await ana.suggestions("card", "name", "")) == 25
    last = max(starter_set().names)
    assert last in await ana.suggestions("card", "name", last)


async def test_any_one_of_two_hundred_tokens_can_be_targeted_attack_and_block(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        people = await server.game("ana", "ben", bots=4)
        await past_the_opening(people)
        first, second = in_succession(people)
        await until(people, first, "priority")
        await make_tokens(second, 1, power=3)
        await make_tokens(first, 200)
        await first.slash("do", tool="tap")
        await answer(first, "×200", 1, "Tap")
        await first.slash("do", tool="counters")
        await answer(first, "×199", 1, "+1/+1", "Put on", 2)
        in_words = (await first.click(server.board, "As text")).text
        assert "198× Goblin 1/1" in in_words and server.board.attachments
        assert "tapped" in in_words and "Goblin 3/3" in in_words

        await until(people, first, "attack")
        await give(first, awaited(first), (150,))
        attacker = sum(card.attacking is not None for card in first.own.battlefield)
        await until(people, second, "attack")
        await second.click(second.panel, f"Attack {first.user.name} ❤️20")
        await second.click(second.panel, "Confirm 1 attacker")
        await until(people, first, "block")
        await give(first, awaited(first), (len(awaited(first).options) - 1,))
        assert attacker == 1 and first.own.life == 20 and not second.own.battlefield


async def test_namesakes_can_be_told_apart_in_a_target_menu(server):
    people = [server.person(f"user{n}", nick="twin") for n in range(2)]
    await people[0].slash("table create", bots=1)
    await people[1].slash("table join")
    await server.start(people)
    shown = await people[0].slash("do", tool="life")
    options = shown.controls[shown.control("answer") or shown.control("add")]["options"]
    assert sorted(option["label"] for option in options) == [
        f"{name} (20 life)" for name in ("Ash Bot", "twin (2)", "twin")
    ]
