"""The running bot's log, which whoever runs the bot can read while playing, or paste anywhere."""

import logging
import re
import sqlite3
import traceback
from collections.abc import Mapping

from bot.tables.live import LiveTable

log = logging.getLogger("bot.tables")

# An interaction's address holds its token, with which anyone could read the player's hand.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class SafeFormatter(logging.Formatter):
    """An error's text can name a card, so only its type and where it happened are written."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        safe = logging.makeLogRecord(record.__dict__ | {"exc_info": None, "exc_text": None})
        if record.args and not isinstance(record.args, Mapping):
            safe.args = tuple(_name(a) if _may_tell(a) else a for a in record.args)
        text = super().format(safe)
        if record.name == "asyncio":  # it goes on to quote the task, with its error or result
            text = text.partition("\n")[0].partition("(")[0]
        if record.exc_info and record.exc_info[1] is not None:
            text += "\n" + _trace(record.exc_info[1])
        if self._token:
            text = text.replace(self._token, "[token]")
        return _INTERACTION_TOKEN.sub(r"\1[token]", text)


def _may_tell(value: object) -> bool:
    about_the_machine = isinstance(value, OSError | sqlite3.Error)
    about_card_files = type(value).__module__ == "bot.cards.errors"
    return isinstance(value, BaseException) and not (about_the_machine or about_card_files)


def _name(error: object) -> str:
    code = getattr(error, "code", None)  # Discord's number for it
    return type(error).__name__ + (f" {code}" if isinstance(code, int) else "")


def _trace(last: BaseException) -> str:
    chain: list[BaseException] = []
    error: BaseException | None = last
    while error is not None and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or error.__context__
    return "\nwhich led to:\n".join(
        "".join(traceback.format_tb(each.__traceback__))
        + (_name(each) if _may_tell(each) else f"{_name(each)}: {each}")
        for each in chain
    )


def set_up(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(token))
    # Never DEBUG, at which discord.py writes out every message that is sent.
    logging.basicConfig(level=logging.INFO, handlers=[handler])


class StageLog:
    """A line whenever a table opens, starts or ends. Called after every commit."""

    def __init__(self, tables: list[LiveTable]) -> None:
        self._stages = {live.id: live.table.stage for live in tables}
        damaged = sum(live.damaged for live in tables)
        log.info("Reopened %d tables, of which %d cannot be read", len(tables), damaged)

    def __call__(self, live: LiveTable) -> None:
        table = live.table
        if self._stages.get(live.id) == table.stage:
            return
        self._stages[live.id] = table.stage
        if table.stage == "lobby":
            log.info("Table %d opened in server %d", live.id, table.guild)
        elif table.stage == "playing":
            game = table.rules.format, table.packs.set_code, len(table.seats), len(table.people)
            log.info("Table %d started: %s, %s, %d seats, %d people", live.id, *game)
        else:
            del self._stages[live.id]
            outcome = live.view().outcome if live.started and not live.damaged else None
            log.info("Table %d ended: %s", live.id, outcome.result if outcome else "no result")
