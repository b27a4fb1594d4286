"""Settings, from a `.env` file however it was saved."""

import pytest

from bot.config import Settings, expanded


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_env_file_reads_the_same_in_any_usual_encoding(encoding, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CHIEFTAINS_HOME", raising=False)
    (tmp_path / ".env").write_bytes("CHIEFTAINS_HOME=café\r\n".encode(encoding))
    assert Settings.load().home.name == "café"


def test_a_home_folder_that_does_not_exist_is_an_ordinary_name():
    assert str(expanded("~nobody-at-all/set.json")).startswith("~nobody-at-all")
