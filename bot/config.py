"""Settings, from the environment or a `.env` file."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values, find_dotenv
from platformdirs import user_data_path

MTGJSON_SERVER = "https://mtgjson.com/api/v5"


@dataclass(frozen=True)
class Settings:
    home: Path
    mtgjson: str = MTGJSON_SERVER
    token: str = field(default="", repr=False)

    @classmethod
    def load(cls) -> "Settings":
        """The environment wins over the nearest `.env`."""
        # Notepad saves with a byte-order mark, which would become part of the first name.
        values = {**dotenv_values(find_dotenv(usecwd=True), encoding="utf-8-sig"), **os.environ}

        def setting(name: str) -> str:
            return (values.get(name) or "").strip()

        home = setting("CHIEFTAINS_HOME")
        return cls(
            home=Path(home).expanduser() if home else user_data_path("chieftains"),
            mtgjson=setting("CHIEFTAINS_MTGJSON") or MTGJSON_SERVER,
            token=setting("DISCORD_TOKEN"),
        )
