"""Saves of version 1, which release ba3f9ad wrote. All that is known of their shape is here.

A new field with a default needs nothing. A field that is removed or changes its meaning needs
a step in `upgrade`, and the opposite step in `downgrade`. Both work on the state as plain dicts
and lists, in which a field that has its default is absent.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import UNSET, Struct, defstruct

Plain = dict[str, Any]

# The words in `Scope.paid`. Any other was the way that it was cast, or one mana that was spent.
_WAS_CAST, _MAIN_PHASE = "from anywhere", "in your main phase"
_EXTRAS = "kicker buyback entwine bargain additional offspring casualty".split()
_COUNTDOWN = ("Remove a time counter.", "Its last time counter is gone.")


def upgrade(state: Plain) -> None:
    """From version 1 to today's shape."""
    for scope in scopes(state):
        if paid := scope.pop("paid", None):
            scope["cast"] = _cast_record(paid)
    # A suspended card now counts down by its own abilities, and would otherwise do so twice.
    state["delayed"] = [one for one in state.get("delayed", ()) if one["text"] not in _COUNTDOWN]


def _cast_record(paid: list[str]) -> Plain:
    origin = paid[1].removeprefix("from ") if paid[0] == _WAS_CAST else None
    rest = paid[2:] if origin else paid
    ways = [word for word in rest if len(word) > 1 and word not in (*_EXTRAS, _MAIN_PHASE)]
    return {
        "origin": origin,
        "way": "".join(ways),
        "extras": [word for word in rest if word in _EXTRAS],
        "mana": "".join(word for word in rest if len(word) == 1),
        "in_main_phase": _MAIN_PHASE in rest,
    }


def _paid(record: Plain) -> list[str]:
    paid = [_WAS_CAST, f"from {record['origin']}"] if record.get("origin") else []
    paid += [record["way"]] if record.get("way") else []
    paid += [_MAIN_PHASE] if record.get("in_main_phase") else []
    return [*paid, *record.get("extras", ()), *record.get("mana", "")]


def downgrade(state: Plain) -> None:
    """The opposite. The result is only hashed, to see whether a save replays as it was played."""
    for scope in scopes(state):
        if paid := _paid(scope.pop("cast", {})):
            scope["paid"] = paid


def objects(state: Plain) -> Iterator[Plain]:
    yield from state.get("objects", {}).values()
    yield from (past["obj"] for past in state.get("past", {}).values())


def scopes(state: Plain) -> Iterator[Plain]:
    effects = [one for name in ("lasting", "triggered", "delayed") for one in state.get(name, ())]
    return (holder["scope"] for holder in (*objects(state), *effects) if holder.get("scope"))


def events(state: Plain) -> Iterator[Plain]:
    yield from state.get("history", ())
    yield from (scope["event"] for scope in scopes(state) if scope.get("event"))


def _struct(fields: str) -> type[Struct]:
    return defstruct("Version1", [(name, Any, UNSET) for name in fields.split()])


_STATE = _struct("""players objects battlefield stack made keepers past history spells_last_turn
lasting triggered delayed combat turn active rotation extra_turns agenda stage priority passed
settled recorded dead_ends manual leaving last_life_lost sudden_death daytime daytime_seat outcome
next_id rolls operations broken epoch moment""")
_PLAYER = _struct("""life team alive library hand graveyard exile command gone pool counters
lands_played drew_from_nothing loses skipped_turns mulligans commander named_commander
commander_casts commander_damage stops ended_turn plan plan_ready plan_from answers""")
_OBJ = _struct("""id card zone owner controller kind face face_down copy_of stamp entered_under
entered_turn territory tapped sick frozen damage deathtouched regenerations counters counter_stamps
attached_to exiled_by returns_to chosen marks used scope ability text note""")
_TRAITS = _struct("""name controller mana_cost mana_value colors supertypes types subtypes
every_type keywords power toughness""")
_SCOPE = _struct("""you source targets referred shares modes x paid event named numbers current
chosen seen times since moved""")
_CHANGE = _struct("""controller name set_types add_types set_subtypes add_subtypes add_supertypes
set_colors add_colors lose_all lose gain base_power base_toughness power toughness switch""")
_EVENT = _struct("""kind seat obj other amount word origin dest became name other_name text
private_to secret""")
_PENDING = _struct("ability text scope repeats this_turn")
# By the name of the field that holds them.
_KINDS = {
    "players": _PLAYER,
    "objects": _OBJ,
    "obj": _OBJ,
    "past": _struct("obj traits combat attack blocked attachments"),
    "combat": _struct("attacks blocking struck_first"),
    "traits": _TRAITS,
    "scope": _SCOPE,
    "lasting": _struct("scope until stamp turn things change node left"),
    "change": _CHANGE,
    "triggered": _PENDING,
    "delayed": _PENDING,
    "history": _EVENT,
    "event": _EVENT,
}


def as_version_1(plain: Plain, kind: type[Struct] = _STATE) -> Struct:
    """With only the fields that it had then, so that it encodes to the same bytes."""
    fields = {name: plain[name] for name in kind.__struct_fields__ if name in plain}
    for name in fields.keys() & _KINDS.keys():
        held, inner = fields[name], _KINDS[name]
        if name in ("objects", "past"):
            fields[name] = {thing: as_version_1(one, inner) for thing, one in held.items()}
        elif isinstance(held, list):
            fields[name] = [as_version_1(one, inner) for one in held]
        elif isinstance(held, dict):
            fields[name] = as_version_1(held, inner)
    return kind(**fields)
