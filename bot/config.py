"""Settings, from the environment or a `.env` file."""

import os
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values, find_dotenv
from platformdirs import user_data_path

from bot.decoding import decoded
from bot.errors import Refusal

MTGJSON_SERVER = "https://mtgjson.com/api/v5"
SCRYFALL_SERVER = "https://cards.scryfall.io"
NO_TOKEN = """\
There is no DISCORD_TOKEN, which the bot needs to log in. To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token and copy it.
  3. Put the line DISCORD_TOKEN=<your token> in a file named .env in this folder.
To try the game with no Discord account, run: chieftains demo"""


def expanded(path: str) -> Path:
    """With `~` as the home folder. One that names no user is left as it is."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        return Path(path)


def _from_file(path: str) -> dict[str, str | None]:
    return dotenv_values(stream=StringIO(decoded(Path(path).read_bytes()))) if path else {}


@dataclass(frozen=True)
class Settings:
    home: Path
    mtgjson: str = MTGJSON_SERVER
    token: str = field(default="", repr=False)
    scryfall: str = ""  # where card pictures come from; with none, the bot draws its own

    @classmethod
    def load(cls) -> "Settings":
        """The environment wins over the nearest `.env`."""
        values = {**_from_file(find_dotenv(usecwd=True)), **os.environ}

        def setting(name: str) -> str:
            return (values.get(name) or "").strip()

        home = setting("CHIEFTAINS_HOME")
        scryfall = setting("CHIEFTAINS_SCRYFALL") or SCRYFALL_SERVER
        return cls(
            home=expanded(home) if home else user_data_path("chieftains"),
            mtgjson=setting("CHIEFTAINS_MTGJSON") or MTGJSON_SERVER,
            token=setting("DISCORD_TOKEN"),
            scryfall="" if scryfall.lower() == "off" else scryfall,
        )

    def require_token(self) -> str:
        if not self.token:
            raise Refusal(NO_TOKEN)
        if not (self.token.isascii() and self.token.isprintable()) or " " in self.token:
            raise Refusal("DISCORD_TOKEN has a space or an odd character in it. Copy it again.")
        return self.token
