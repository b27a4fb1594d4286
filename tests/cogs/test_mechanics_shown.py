"""Each mechanic through the real cogs: its prompts, its place on the board, its line in the log."""

import re
from dataclasses import replace

import pytest
from msgspec import structs

from bot.ui.pictures.staging import stage
from tests.cogs.staging import NAP, staged
from tests.support.autopilot import answer, awaited, give, passive, play
from tests.support.eavesdropper import overheard
from tests.support.made_up import creature, instant, sorcery
from tests.support.mechanic_games import GAMES, Game
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server

# What the board's text and its picture both say, and what another player's log does.
SHOWN = {
    "foretell": ("1 foretold", "ana foretells a card."),
    "plot": ("Wyrm plotted", "Wyrm is plotted."),
    "disguise": ("Disguised", "ana casts a face-down card."),
    "manifest dread": ("Manifested", "ana manifests dread."),
    "cloak": ("Cloaked", "ana cloaks a card."),
    "hideaway": ("1 face down", "ana's Vault triggers: Hideaway 2"),
    "Room": ("1/2 unlocked", "ana unlocks Attic."),
    "second door": ("Attic // Cellar", "ana unlocks Cellar."),
    "Class": ("Level 2", "Study has level 2."),
    "Case": ("Solved", "Riddle becomes solved."),
    "leveller": ("1 level", "Squire gets a level counter."),
    "battle": ("cy protects", "Siege gets 2 defense counters."),
    "dungeon": ("Crypt: Great Hall", "ana ventures into Great Hall, in Crypt."),
    "initiative": ("Initiative", "ana takes the initiative."),
    "the Ring": ("Ring-bearer", "Squire is ana's Ring-bearer."),
    "monarch": ("Monarch", "ana becomes the monarch."),
    "speed": ("Speed 1", "ana has speed 1."),
    "station": ("2 charge", "Ship gets 2 charge counters."),
    "energy": ("2 energy", "Rite deals 4 damage to Ogre."),
    "prepare": ("Prepared", "Scholar is prepared with Lecture."),
    "mutate": ("Mutated ×1", "Wyrm mutates over Bear."),
    "meld": ("Colossus", "Head and Trunk meld into Colossus."),
    "dice": ("23", "ana rolls 3 on a d20."),
    "named modes": ("War", "ana chooses War."),
    "card name": ("Wyrm", "ana names Wyrm."),
    "gift": ("Food", "ana promises cy a gift."),
}


async def tap(people, taps):
    """The first player's. The others pass."""
    ana = people[0]

    def asked():
        return (prompt := awaited(ana)) and not prompt.response

    for words in taps:
        await play(people, asked, decide=passive)
        if isinstance(words, list):
            labels = enumerate(option.label for option in awaited(ana).options)
            await give(ana, awaited(ana), [at for at, it in labels if any(w in it for w in words)])
        else:
            await answer(ana, words)
    await play(people, asked, decide=passive)


async def played(server, game):
    own, *others = game.seats()
    own.hand.append(NAP)
    people = await staged(server, own, *others)
    await tap(people, game.taps)
    return people


@pytest.mark.parametrize("mechanic", SHOWN)
async def test_it_is_on_the_board_and_in_the_log(server, mechanic):
    words, line = SHOWN[mechanic]
    _, ben, _ = await played(server, GAMES[mechanic])
    picture = repr(stage(server.live.view(), server.live.table.names))
    assert server.board.embeds[0].description.count(words) == 1
    assert words in picture and "emblem" not in picture
    assert line in (await ben.slash("log")).text


@pytest.mark.parametrize(
    ("game", "zone", "lines"),
    [
        (GAMES["foretell"], "exile", ["**Wyrm**", "Now: Wyrm 5/5 (Foretold, face down)"]),
        (
            Game([sorcery("Rite", "Manifest the top two cards of your library.")], ["Cast Rite"]),
            "battlefield",
            ["**Elk** {9}", "really Elk", "**Owl** {9}", "really Owl"],
        ),
        (
            GAMES["mutate"]._replace(taps=["mutate", "Bear", "Under"]),
            "battlefield",
            ["Also: Trample"],
        ),
        (
            GAMES["dungeon"],
            "command",
            ["create a 1/1 red Goblin creature token. (Leads to: Tomb)", "(Tomb: Draw a card.)"],
        ),
    ],
    ids=["foretell", "manifest", "mutate", "dungeon"],
)
async def test_a_zone_tells_what_the_cards_do_not(server, game, zone, lines):
    ana, *_ = await played(server, game)
    shown = (await ana.slash("zone", zone=zone)).text
    assert [line for line in lines if line not in shown] == []


async def test_foretelling_says_what_it_costs_now(server):
    ana, *_ = await played(server, GAMES["foretell"]._replace(taps=[]))
    assert "Wyrm: Foretell {3} (pay {2} now)" in ana.panel.labels


async def test_whoever_may_respond_is_shown_the_chosen_modes(server):
    own, ben, cy = GAMES["spree"].seats()
    ben.hand.append(instant("Veto", "Counter target spell."))
    ana, ben, _ = await staged(server, own, ben, cy)
    await answer(ana, "Cast Rite")
    await give(ana, awaited(ana), [0, 1])
    await answer(ana, "Ogre")
    (line,) = (line for line in ben.panel.text.splitlines() if line.startswith("• ana's Rite"))
    assert line.endswith("Destroy target creature. + {2} — Draw two cards.")
    modes = "(“+ {1} — Destroy target creature”, “+ {2} — Draw two cards”)"
    assert modes in (await ben.slash("log")).text


async def seen_by_others(home, game):
    async with simulated_server(home, replace(QUICK, pictures=True)) as server:
        own, *others = game.seats()
        own.hand.append(NAP)
        people = await staged(server, own, *others)
        await tap(people, game.taps)
        watchers = people[1], server.person("di")
        for person in watchers:
            for zone in ("battlefield", "exile"):
                await person.slash("zone", zone=zone)
            for command in ("status", "log"):
                await person.slash(command)
        await people[1].slash("hand")
        await people[1].slash("pool")
        return overheard(server, watchers)


def with_secrets(secret, size, cost):
    """One game that hides a card in each way."""
    ways = [
        creature(f"{secret} {way}", size, f"{way} {cost}", "{9}")
        for way in ("Foretell", "Disguise")
    ]
    pack = [creature(f"{secret} {place}", size, "Flying", cost) for place in "AB"]
    rite = sorcery("Rite", "Cloak the top card of your library. Manifest dread.")
    vault = GAMES["hideaway"].hand[0]
    library = [*pack, creature("Milled"), *(creature(f"{secret} {at}", size) for at in "CD")]
    taps = ["Foretell {", "(disguise)", "Cast Rite", f"{secret} B", "Cast Vault", f"{secret} C"]
    return Game([*ways, rite, vault], taps, library=library)


async def test_what_is_face_down_changes_nothing_for_the_others(tmp_path):
    seen = await seen_by_others(tmp_path / "one", with_secrets("Newt", "1/1", "{7}{U}"))
    assert seen == await seen_by_others(tmp_path / "other", with_secrets("Yeti", "5/5", "{8}"))
    shown = ("Foretold", "Disguised", "Cloaked", "Manifested", "1 face down")
    assert [words for words in shown if words not in str(seen)] == []


async def test_a_sideboard_is_offered_only_to_its_player(server):
    wish = sorcery("Wish", "Put a card you own from outside the game into your hand.")
    ana, ben = people = await staged(server, Seat([wish, NAP]), Seat(), format="duel")
    game = server.live._game
    game.setup = structs.replace(game.setup, sideboards=((creature("Newt"), creature("Yeti")), ()))
    await tap(people, ["Cast Wish"])
    assert "choose a card from your sideboard" in ana.panel.text and "**Newt**" in ana.panel.text
    await tap(people, ["Yeti"])
    assert "Yeti goes to ana's hand." in (await ana.slash("log")).text
    assert "A card goes to ana's hand." in (await ben.slash("log")).text
    assert not {"Newt", "Yeti"} & {*re.findall(r"\w+", str(overheard(server, [ben])))}
