"""The table options that are simply on or off, as the lobby offers them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from msgspec import structs

from bot.tables.table import Rules, Table


@dataclass(frozen=True)
class Switch:
    name: str
    label: str
    description: str
    offered: Callable[[Table], bool]
    is_on: Callable[[Rules], bool]
    turned: Callable[[Rules, bool], Rules]


def _option(name: str, on: object, off: object, label: str, description: str) -> Switch:
    def turned(rules: Rules, wanted: bool) -> Rules:
        options = structs.replace(rules.options, **{name: on if wanted else off})
        return structs.replace(rules, options=options)

    def is_on(rules: Rules) -> bool:
        return bool(getattr(rules.options, name) == on)

    return Switch(name, label, description, lambda table: table.format.packs, is_on, turned)


SWITCHES = (
    Switch(
        "guarantee_legend",
        "A legend in every pack",
        "Swaps a legendary creature into each pack that has none",
        lambda table: table.format.commanders and table.packs.legends < 1,  # rule 2.1
        lambda rules: rules.guarantee_legend,
        lambda rules, wanted: structs.replace(rules, guarantee_legend=wanted),
    ),
    _option("two_picks", True, False, "Two picks on turn 1", "Meant for collector boosters"),
    _option(
        "damage",
        "in-order",
        "together",
        "Combat damage in order",
        "Each player's attack is dealt in succession, not all at once",
    ),
    _option(
        "empty_packs",
        "sudden-death",
        "treaty",
        "Sudden death",
        "Once every pack is empty, all lose 1, then 2, 3… life each upkeep",
    ),
)


def offered(table: Table) -> list[Switch]:
    """Those that apply here, and any legend guarantee that is on, so that it can be turned off."""
    return [
        switch
        for switch in SWITCHES
        if switch.offered(table) or (table.format.commanders and switch.is_on(table.rules))
    ]


def with_only(table: Table, names: Collection[str]) -> Rules:
    rules = table.rules
    for switch in offered(table):
        rules = switch.turned(rules, switch.name in names)
    return rules
