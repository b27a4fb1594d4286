import json
import sys
from collections import Counter
from random import Random

import pytest

from bot.ai import simulation
from bot.ai.chance import random_answer
from bot.cli import main
from bot.engine.prompts import Option, Prompt
from bot.errors import Refusal
from tests.support.mtgjson_server import card_entry, set_entry, write_file

KEYS = "seed result winners turns decisions waits spells seconds opened keeps".split()


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    write_file(tmp_path, "TST", set_entry())
    monkeypatch.setenv("CHIEFTAINS_MTGJSON", str(tmp_path))
    monkeypatch.setenv("CHIEFTAINS_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def command(line, status=0):
        monkeypatch.setattr(sys, "argv", ["chieftains", *line.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        assert stopped.value.code == status
        return capsys.readouterr()

    return command


def games(run, line=""):
    line += " --policy quick" if line and "--policy" not in line else ""
    return json.loads(run(f"simulate --json {line}").out)["games"]


def test_the_default_is_one_game_of_four_on_the_starter_set(run):
    (game,) = games(run)
    assert sorted(game) == sorted(KEYS)
    assert (len(game["winners"]), len(game["keeps"])) == (game["result"] == "win", 4)
    assert game["spells"] >= 10
    assert game["turns"] < game["waits"] < game["decisions"]


@pytest.mark.parametrize(
    ("format", "players"),
    [("chieftains", 3), ("commander", 3), ("teams", 4), ("team-chieftains", 5)],
)
def test_a_checked_game_of_each_format_leaves_every_card_with_one_keeper(run, format, players):
    (game,) = games(run, f"--format {format} --players {players} --policy quick,random --check")
    assert (game["result"] != "error", len(game["keeps"])) == (True, players)
    assert Counter(name for kept in game["keeps"] for name in kept) == Counter(game["opened"])
    if format == "teams":
        assert len(game["opened"]) == 4 * 40


def test_a_seed_gives_the_same_game_alone_or_in_a_run(run):
    first, second = games(run, "--games 2 --seed 7 --players 3")
    (alone,) = games(run, "--seed 8 --players 3")
    assert (first["seed"], {**second, "seconds": 0}) == (7, {**alone, "seconds": 0})


def test_without_json_the_game_is_told(run):
    told = run("simulate --players 3 --policy quick").out
    assert all(words in told for words in ("Turn 1: Seat", " casts ", " attacks ", " is out"))


def test_an_exception_is_an_error_and_not_a_manual_ability(run, monkeypatch):
    monkeypatch.setattr("bot.engine.effects.life.gain_life", lambda *_: 1 / 0)
    result = run("simulate --json --games 3", status=1)
    assert "error" in [game["result"] for game in json.loads(result.out)["games"]]
    assert "ZeroDivisionError" in result.err


@pytest.mark.parametrize(
    "bad",
    [
        "--players 2",
        "--players 7",
        "--format poker",
        "--policy ai,genius",
        "--kind mystery",
        "--games 0",
        "--set nowhere/file.json",
        "--set tst --format commander",
    ],
)
def test_bad_input_is_refused_plainly(run, bad):
    result = run(f"simulate --json {bad}", status=2)
    assert (result.out, bool(result.err), "Traceback" in result.err) == ("", True, False)


def test_coverage_lists_every_card_and_weighs_those_opened(run, tmp_path):
    report = json.loads(run("coverage starter --json").out)
    assert report["weighted"] == 1
    assert all(card["automatic"] and card["manual"] == [] for card in report["cards"])
    entry = set_entry()
    entry["cards"].append(card_entry("Never Opened", text="Whistle a merry tune."))
    write_file(tmp_path, "TST", entry)
    report = json.loads(run("coverage tst --json").out)
    row = {"name": "Never Opened", "automatic": False, "manual": ["Whistle a merry tune."]}
    assert (row in report["cards"], report["weighted"]) == (True, 1)


def test_the_random_player_is_even_handed():
    prompt, rng = Prompt(0, "choose", "", (Option("word", "x"),) * 4), Random(1)
    counts = Counter(random_answer(prompt, rng).picks for _ in range(4000))
    assert len(counts) == 4
    assert all(900 < count < 1100 for count in counts.values())


def test_policies_are_dealt_round_the_seats(run, monkeypatch):
    seats, honest = set(), simulation.answer_at_random

    def noted(game, prompt, rng):
        seats.add(prompt.seat)
        honest(game, prompt, rng)

    monkeypatch.setattr(simulation, "answer_at_random", noted)
    games(run, "--policy random,ai --players 5")
    assert seats == {0, 2, 4}


def test_no_summary_of_a_command_is_cut_short(run):
    commands = run("--help").out.partition("Commands:")[2]
    assert "simulate" in commands and "..." not in commands


def test_the_demo_takes_a_format_in_any_case(run, monkeypatch):
    def refuse(_settings, _set_code, format_name, *_):
        raise Refusal(f"Asked for {format_name}.")

    monkeypatch.setattr("bot.cli.demo.demo_table", refuse)
    assert run("demo --format Duel", 2).err == "Asked for duel.\n"
    assert "Choose from: chieftains" in run("demo --format chess", 2).err
