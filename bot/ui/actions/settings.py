"""The host's choices for a table that has not started."""

from collections.abc import Callable
from dataclasses import dataclass

import msgspec
from msgspec import structs

from bot.cards.starter import STARTER
from bot.engine.setup import Options
from bot.errors import Refusal
from bot.formats import format_named
from bot.tables import lobby, switches
from bot.tables.dealer import check_packs, with_default_legends, with_default_picks
from bot.tables.pace import PaceName
from bot.tables.table import Difficulty, Packs, Rules, Table
from bot.ui.actions.call import Call, action, form
from bot.ui.actions.progress import reporting
from bot.ui.address import OUTDATED, address
from bot.ui.screen import Form, Screen
from bot.ui.screens import lobby as lobby_screens
from bot.ui.screens import settings as screens


@dataclass(frozen=True)
class Wishes:
    """What a command asks to change. None leaves a thing as it is."""

    format: str | None = None
    set_code: str | None = None
    kind: str | None = None
    cube: str | None = None
    guarantee_legend: bool | None = None
    pace: PaceName | None = None
    difficulty: Difficulty | None = None


async def granted(call: Call, wishes: Wishes, table: Table | None) -> tuple[Rules, Packs]:
    """The rules and packs that the wishes come to, for a table or for a new one."""
    rules, dealer = table.rules if table else Rules(), call.app.dealer
    if wishes.format is not None:
        rules = structs.replace(rules, format=format_named(wishes.format).name)
    if wishes.guarantee_legend is not None:
        rules = structs.replace(rules, guarantee_legend=wishes.guarantee_legend)
    if wishes.pace is not None:
        rules = structs.replace(rules, pace=wishes.pace)
    if wishes.difficulty is not None:
        rules = structs.replace(rules, difficulty=wishes.difficulty)
    if wishes.cube and (wishes.set_code or wishes.kind):
        raise Refusal("A cube stands in for the set: give one or the other.")

    code = wishes.set_code or (table.packs.set_code if table else STARTER)
    if wishes.cube:
        packs = await dealer.cube_packs(call.user, wishes.cube, code)
    elif table is None or wishes.set_code or wishes.kind:
        async with reporting(call.reply) as progress:
            packs = await dealer.set_packs(code, wishes.kind, progress)
    else:
        packs = table.packs
    if table is None or packs.kind != table.packs.kind:
        rules = with_default_picks(rules, packs)
    changed = table is None or (rules.format, packs) != (table.rules.format, table.packs)
    if changed and wishes.guarantee_legend is None:
        rules = with_default_legends(rules, packs)
    check_packs(rules, packs)
    return rules, packs


async def _configure(call: Call, change: Callable[[Table], Rules]) -> None:
    call.require_host()
    async with call.live.change() as play:
        lobby.configure(play.table, change(play.table), play.table.packs)
    await call.show(screens.screen(call.live.table))


@action("settings")
async def settings(call: Call) -> None:
    call.require_host()
    lobby.require_lobby(call.live.table)
    await call.show(screens.screen(call.live.table))


@action()
async def wish(call: Call, wishes: Wishes) -> None:
    await grant(call, wishes)
    await call.show(screens.screen(call.live.table))


async def grant(call: Call, wishes: Wishes) -> None:
    call.require_host()
    lobby.require_lobby(call.live.table)
    # Outside the table's lock, since a set may have to be downloaded.
    rules, packs = await granted(call, wishes, call.live.table)
    async with call.live.change() as play:
        lobby.configure(play.table, rules, packs)


@action("set-format")
async def set_format(call: Call, name: str) -> None:
    await wish.run(call, Wishes(format=name))


@action("set-kind")
async def set_kind(call: Call, kind: str) -> None:
    await wish.run(call, Wishes(kind=kind))


@form("set-form")
def set_form(call: Call) -> Form:
    label, hint = "The set's code", "FDN, M21, DOM… or starter"
    return Form("Change the set", address("set-set", call.live.id), label, 20, hint)


@action("set-set")
async def set_set(call: Call, code: str) -> None:
    await wish.run(call, Wishes(set_code=code.strip()))


@action("set-talk")
async def set_talk(call: Call, talk: str) -> None:
    if talk not in lobby_screens.TALK:
        raise Refusal(OUTDATED)

    def change(table: Table) -> Rules:
        options = msgspec.convert(structs.asdict(table.rules.options) | {"talk": talk}, Options)
        return structs.replace(table.rules, options=options)

    await _configure(call, change)


@action("set-seating")
async def set_seating(call: Call, seating: str) -> None:
    if seating not in lobby_screens.SEATING:
        raise Refusal(OUTDATED)
    await _configure(call, lambda table: structs.replace(table.rules, seating=seating))
    if lobby.seating(call.live.table) != seating:
        await call.reply.say("Seats will alternate once the two teams are the same size.")


@action("set-pace")
async def set_pace(call: Call, pace: str) -> None:
    if pace not in lobby_screens.PACES:
        raise Refusal(OUTDATED)
    await _configure(call, lambda table: structs.replace(table.rules, pace=pace))


@action("set-bots")
async def set_bots(call: Call, difficulty: str) -> None:
    if difficulty not in lobby_screens.BOTS:
        raise Refusal(OUTDATED)
    await _configure(call, lambda table: structs.replace(table.rules, difficulty=difficulty))


@action("set-switches")
async def set_switches(call: Call, *names: str) -> None:
    await _configure(call, lambda table: switches.with_only(table, names))


@action("players")
async def players(call: Call) -> None:
    call.require_host()
    lobby.require_lobby(call.live.table)
    await call.show(screens.players(call.live.table))


async def _rearrange(call: Call, change: Callable[[Table, str], None], name: str) -> None:
    call.require_host()
    async with call.live.change() as play:
        change(play.table, name)
    table = call.live.table
    await call.show(screens.players(table) if table.stage == "lobby" else Screen(lobby.CLOSED))


@action("remove")
async def remove(call: Call, name: str) -> None:
    await _rearrange(call, lobby.remove, name)


@action("assign-team")
async def assign_team(call: Call, name: str) -> None:
    await _rearrange(call, lobby.switch_team, name)


@action("assign-seat")
async def assign_seat(call: Call, name: str) -> None:
    await _rearrange(call, lobby.move_seat, name)
