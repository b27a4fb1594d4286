import sys

import pytest

from bot.cli import main
from tests.support.server import simulated_server


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path) as server:
        yield server


@pytest.fixture
def chieftains(tmp_path, monkeypatch, capsys):
    """Run the command line on a home in `tmp_path`, and give its status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CHIEFTAINS_HOME", str(tmp_path))
    monkeypatch.setenv("CHIEFTAINS_MTGJSON", str(tmp_path / "cards"))
    monkeypatch.setenv("CHIEFTAINS_SCRYFALL", "off")
    monkeypatch.setenv("DISCORD_TOKEN", "")

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["chieftains", *map(str, words)])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        return stopped.value.code, printed.out + printed.err

    return run
