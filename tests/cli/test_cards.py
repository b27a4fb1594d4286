import json

import pytest
import typer
from typer.testing import CliRunner

from bot.cli import cards
from bot.errors import Refusal
from tests.support.mtgjson_server import MtgjsonServer, card_entry, set_entry, write_file

app = typer.Typer()
app.command("pack")(cards.pack)
app.command("list")(cards.list_cards)
app.add_typer(cards.sets, name="sets")


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    write_file(tmp_path, "TST", set_entry())
    write_file(tmp_path, "AtomicCards", {"Zap": [card_entry("Zap")]})
    write_file(tmp_path, "SetList", [{"code": "TST", "name": "Test", "type": "core"}])
    with MtgjsonServer(tmp_path) as running:
        monkeypatch.setenv("CHIEFTAINS_MTGJSON", running.url)
        monkeypatch.setenv("CHIEFTAINS_HOME", str(tmp_path / "home"))
        monkeypatch.chdir(tmp_path)
        yield running


def run(command):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == 0
    return result


def test_pack_prints_json_alone_and_progress_on_stderr():
    result = run("pack tst --count 3 --seed 1 --json")
    packs = json.loads(result.stdout)
    assert [len(pack) for pack in packs] == [10, 10, 10]
    assert packs[0][0].keys() == {"uuid", "name"}
    assert "Downloading TST" in result.stderr
    assert run("pack TST.json.xz --count 3 --seed 1 --json").stdout == result.stdout
    assert run("pack tst --count 3 --seed 2 --json").stdout != result.stdout


def test_pack_is_readable_without_json():
    heading, *lines = run("pack starter --kind PLAY").stdout.splitlines()
    assert heading.endswith("(STARTER), play booster 1")
    assert len(lines) == 15


def test_list_succeeds_with_unknown_names(tmp_path):
    (tmp_path / "deck.txt").write_text("4 zap\n3 Forrest\n\n2 Island\n")
    assert json.loads(run("list deck.txt --json").stdout) == {
        "main": [{"name": "Zap", "count": 4}],
        "side": [{"name": "Island", "count": 2}],
        "unknown": [{"line": 2, "text": "Forrest", "count": 3, "suggestions": ["Forest"]}],
    }
    assert "Line 2: “Forrest”. Did you mean Forest?" in run("list deck.txt").stdout


def test_fetched_sets_are_listed_and_opened_offline(server):
    assert "20 cards" in run("sets fetch tst").stdout
    server.stop()
    result = run("sets list --json")
    assert [row["code"] for row in json.loads(result.stdout)] == ["STARTER", "TST"]
    assert "already on this machine" in result.stderr
    assert "Set TST" in run("pack TST").stdout


def test_one_bad_code_does_not_stop_the_other_downloads(tmp_path):
    with pytest.raises(Refusal, match="NOPE"):
        run("sets fetch nope tst")
    assert (tmp_path / "home" / "mtgjson" / "TST.json.xz").exists()


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("pack nope", "no set with the code NOPE"),
        ("pack starter --kind gold", "Choose from: play"),
        ("pack missing.json", "Cannot read missing.json"),
        ("pack SetList.json.xz", "not a set file"),
        ("list missing.txt", "Cannot read missing.txt"),
        ("list .", "Cannot read"),
        ("list TST.json.xz", "not a text file"),
    ],
)
def test_bad_input_is_refused(command, reason):
    with pytest.raises(Refusal, match=reason):
        run(command)
