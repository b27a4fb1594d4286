"""The names that a release offered, and where each is now. They all keep working.

| old name | new name |
|---|---|
| `module` | the module that it became |
| `module:name` | a name in that module, or `module:name` |
| `module:Class.attribute` | an attribute of that class |
| `module:function(argument)`, `module:Class.method(argument)` | an argument of it |

Everything but the last part of an old name is spelt as it is today.
"""

import sys
from collections.abc import Callable, Sequence
from functools import reduce, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from inspect import iscoroutinefunction
from types import ModuleType
from typing import Any

ALIASES = {
    "bot.ai.board": "bot.ai.position",
    "bot.ai.fates": "bot.ai.effect_values",
    "bot.ai.position:Board": "Position",
    "bot.ai.reckoning": "bot.ai.view_scope",
    "bot.ai.view_scope:Reckoning": "ViewScope",
    "bot.cards.lists.rows:Board": "Section",
    "bot.cards.lists.rows:board_named": "bot.cards.lists.headings:board_named",
    "bot.cli.tidying": "bot.cli.gc_tuning",
    "bot.engine.attacking": "bot.engine.combat.attacking",
    "bot.engine.blocking": "bot.engine.combat.blocking",
    "bot.engine.board": "bot.engine.characteristics.board",
    "bot.engine.card_types": "bot.engine.characteristics.card_types",
    "bot.engine.casting": "bot.engine.stack.casting",
    "bot.engine.characteristics.effect_reach:locality": "reach_of",
    "bot.engine.chronicle": "bot.engine.log.chronicle",
    "bot.engine.combat_damage": "bot.engine.combat.combat_damage",
    "bot.engine.costs": "bot.engine.costs.kinds",
    "bot.engine.damage": "bot.engine.actions.damage",
    "bot.engine.daytime": "bot.engine.turns.daytime",
    "bot.engine.entering": "bot.engine.actions.entering",
    "bot.engine.flow": "bot.engine.turns.flow",
    "bot.engine.layers": "bot.engine.characteristics.layers",
    "bot.engine.leaving": "bot.engine.actions.leaving",
    "bot.engine.locality": "bot.engine.characteristics.effect_reach",
    "bot.engine.mana_costs": "bot.engine.costs.mana_costs",
    "bot.engine.modifiers": "bot.engine.characteristics.modifiers",
    "bot.engine.narration": "bot.engine.log.narration",
    "bot.engine.operations": "bot.engine.actions.operations",
    "bot.engine.pace": "bot.engine.shortcuts.pace",
    "bot.engine.payment": "bot.engine.costs.payment",
    "bot.engine.plans": "bot.engine.shortcuts.plans",
    "bot.engine.plays": "bot.engine.stack.plays",
    "bot.engine.predefined": "bot.engine.characteristics.predefined",
    "bot.engine.printed": "bot.engine.characteristics.printed",
    "bot.engine.priority": "bot.engine.turns.priority",
    "bot.engine.refusals": "bot.engine.stack.refusals",
    "bot.engine.rehearsal": "bot.engine.shortcuts.rehearsal",
    "bot.engine.resolving": "bot.engine.stack.resolving",
    "bot.engine.sight": "bot.engine.visibility",
    "bot.engine.stacking": "bot.engine.stack.stacking",
    "bot.engine.state_based": "bot.engine.turns.state_based",
    "bot.engine.steps": "bot.engine.turns.steps",
    "bot.engine.targeting": "bot.engine.stack.targeting",
    "bot.engine.tools.bench": "bot.engine.tools.tool_use",
    "bot.engine.tools.permanents:change": "bot.engine.tools.lasting:change",
    "bot.engine.tools.permanents:control": "bot.engine.tools.lasting:control",
    "bot.ui.screens.choices:tool_menu": "bot.ui.screens.manual:tool_menu",
    "bot.engine.tools.tool_use:Bench": "ToolUse",
    "bot.engine.totals": "bot.engine.costs.total_cost",
    "bot.engine.triggering": "bot.engine.stack.triggering",
    "bot.engine.turn": "bot.engine.turns.turn",
    "bot.engine.zones": "bot.engine.actions.zones",
    "bot.oracle.grammar.tokens:exception": "bot.oracle.grammar.copying:exception",
    "bot.oracle.grammar.damage:dealt_by": "bot.oracle.grammar.prevention:dealt_by",
    "bot.oracle.grammar.damage:dealt_to": "bot.oracle.grammar.prevention:dealt_to",
    "bot.oracle.grammar.damage:instead": "bot.oracle.grammar.prevention:instead",
    "bot.oracle.grammar.damage:kind": "bot.oracle.grammar.prevention:kind",
    "bot.oracle.grammar.damage:more": "bot.oracle.grammar.prevention:more",
    "bot.oracle.grammar.damage:party": "bot.oracle.grammar.prevention:party",
    "bot.oracle.grammar.damage:sources": "bot.oracle.grammar.prevention:sources",
    "bot.oracle.grammar.spells:free": "bot.oracle.grammar.play_terms:free",
    "bot.oracle.grammar.spells:permission": "bot.oracle.grammar.permissions:permission",
    "bot.engine.words.amounts:Num": "bot.engine.words.node:Num",
    "bot.engine.words.amounts:ZERO": "bot.engine.words.node:ZERO",
    "bot.engine.words.amounts:ONE": "bot.engine.words.node:ONE",
    "bot.engine.words.conditions:AllHold": "bot.engine.words.node:AllHold",
    "bot.engine.words.things:This": "bot.engine.words.node:This",
    "bot.engine.words.things:tag": "bot.engine.words.targets:tag",
    "bot.engine.words.things:Target": "bot.engine.words.targets:Target",
    "bot.engine.asking:Check": "bot.engine.prompts:Check",
    "bot.engine.asking:Ask": "bot.engine.prompts:Ask",
    "bot.engine.characteristics.modifiers:Modifier": "bot.engine.characteristics.board:Modifier",
    "bot.tables.dealer:Dealer.__init__(shelf)": "saved_lists",
    "bot.tables.forgetting:check(hall)": "open_tables",
    "bot.tables.forgetting:forget(hall)": "open_tables",
    "bot.tables.hall": "bot.tables.open_tables",
    "bot.tables.live:LiveTable.tape": "recent_inputs",
    "bot.tables.open_tables:Hall": "OpenTables",
    "bot.tables.recent_inputs:Tape": "RecentInputs",
    "bot.tables.saved_lists:Shelf": "SavedLists",
    "bot.tables.shelf": "bot.tables.saved_lists",
    "bot.tables.tape": "bot.tables.recent_inputs",
    "bot.ui.actions.call:Call.desk": "player_panel",
    "bot.ui.actions.lists:show_shelf": "show_saved_lists",
    "bot.ui.app:App.hall": "open_tables",
    "bot.ui.app:App.shelf": "saved_lists",
    "bot.ui.delivery.payload:as_plain_text": "bot.ui.delivery.fallback:as_plain_text",
    "bot.ui.display.already_sent:Told": "AlreadySent",
    "bot.ui.display.board": "bot.ui.display.board_message",
    "bot.ui.display.board_message:Board": "BoardMessage",
    "bot.ui.display.board_message:BoardMessage.__init__(outlet)": "output",
    "bot.ui.display.board_message:BoardMessage.chore": "refresh_job",
    "bot.ui.display.chore": "bot.ui.display.refresh_job",
    "bot.ui.display.desk": "bot.ui.display.player_panel",
    "bot.ui.display.displays:Display.__init__(outlet)": "output",
    "bot.ui.display.displays:Display.chores": "refresh_jobs",
    "bot.ui.display.displays:Display.desk": "player_panel",
    "bot.ui.display.displays:Display.players_desks": "seated_panels",
    "bot.ui.display.displays:Displays.__init__(means)": "services",
    "bot.ui.display.easel": "bot.ui.display.render_thread",
    "bot.ui.display.messenger:Messenger.__init__(outlet)": "output",
    "bot.ui.display.messenger:Messenger.__init__(told)": "already_sent",
    "bot.ui.display.outlet": "bot.ui.display.table_output",
    "bot.ui.display.player_panel:Desk": "PlayerPanel",
    "bot.ui.display.player_panel:PlayerPanel.__init__(outlet)": "output",
    "bot.ui.display.player_panel:PlayerPanel.chore": "refresh_job",
    "bot.ui.display.player_panel:PlayerPanel.told": "already_sent",
    "bot.ui.display.refresh_job:Chore": "RefreshJob",
    "bot.ui.display.render_thread:EASEL": "RENDER_THREAD",
    "bot.ui.display.render_thread:Easel": "RenderThread",
    "bot.ui.display.table_output:Means": "Services",
    "bot.ui.display.table_output:Outlet": "TableOutput",
    "bot.ui.display.table_output:Services.__init__(hall)": "open_tables",
    "bot.ui.display.table_output:Services.hall": "open_tables",
    "bot.ui.display.table_output:TableOutput.__init__(means)": "services",
    "bot.ui.display.table_output:TableOutput.hall": "open_tables",
    "bot.ui.display.timekeeper:DeskOf": "PanelOf",
    "bot.ui.display.timekeeper:Timekeeper.__init__(desk)": "player_panel",
    "bot.ui.display.timekeeper:Timekeeper.__init__(outlet)": "output",
    "bot.ui.display.timekeeper:Timekeeper.chore": "refresh_job",
    "bot.ui.display.told": "bot.ui.display.already_sent",
    "bot.ui.screens.lists:shelf": "saved_lists",
    "cogs.around": "cogs.players",
    "cogs.players:AroundCog": "PlayersCog",
}


def _look_up(module: ModuleType, old: str) -> Any:
    """A module's `__getattr__`. Looking up late lets a name move to a higher layer."""
    here = module.__name__
    if new := ALIASES.get(f"{here}:{old}"):
        home, _, name = new.rpartition(":")
        return getattr(import_module(home or here), name)
    if f"{here}.{old}" in ALIASES:
        return import_module(f"{here}.{old}")
    if here in ALIASES and not old.startswith("__"):  # a folder took the module's name
        return getattr(import_module(ALIASES[here]), old)
    raise AttributeError(f"module {here!r} has no attribute {old!r}")


def _attribute(new: str) -> property:
    return property(lambda it: getattr(it, new), lambda it, value: setattr(it, new, value))


def _accepting(function: Callable[..., Any], old: str, new: str) -> Callable[..., Any]:
    @wraps(function)
    def call(*args: Any, **named: Any) -> Any:
        if old in named:
            named[new] = named.pop(old)
        return function(*args, **named)

    @wraps(function)
    async def call_and_wait(*args: Any, **named: Any) -> Any:
        return await call(*args, **named)

    return call_and_wait if iscoroutinefunction(function) else call


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = lambda old: _look_up(module, old)
    for old, new in ALIASES.items():
        home, _, name = old.partition(":")
        if home != module.__name__:
            continue
        path, _, argument = name.rstrip(")").partition("(")
        *owners, last = path.split(".")
        owner = reduce(getattr, owners, module)
        if argument:
            setattr(owner, last, _accepting(getattr(owner, last), argument, new))
        elif owners:
            setattr(owner, last, _attribute(new))


class _Moved(Loader):
    """Gives the very module that it became, so that patching either patches both."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(ALIASES[module.__name__])


class _WithOldNames(Loader):
    def __init__(self, loader: Loader) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)  # tracebacks and `python -m` read the source

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        _add_old_names(module)


class _Finder(MetaPathFinder):
    def __init__(self) -> None:
        homes = {old.partition(":")[0] for old in ALIASES}
        self._modules = homes | {old.rpartition(".")[0] for old in ALIASES if ":" not in old}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.loader:
            spec.loader = _WithOldNames(spec.loader)
            return spec
        return ModuleSpec(name, _Moved()) if name in ALIASES else None


def install() -> None:
    sys.meta_path.insert(0, _Finder())
