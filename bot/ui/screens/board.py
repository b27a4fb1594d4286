"""The table as everyone sees it. Its text has every fact of the picture, and stands in for it."""

from bot.engine.events import mark
from bot.engine.log.naming import capitalized
from bot.engine.views import CardView, SeatView, StackView
from bot.ui.keywords import shown_on, without_evergreen_reminders
from bot.ui.off_the_battlefield import emblems, in_exile
from bot.ui.screen import BLOCK_TEXT, DECIDE, Block, File, Row, Screen
from bot.ui.screens import cards, holdups, treaty
from bot.ui.screens.log import latest, log_lines
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, count, fit, listing

PICTURE = "board.png"
_MOOT_ONCE_ATTACKING = ("haste", "vigilance", "reach", "defender", "must attack", "can't block")


def board(scene: Scene, picture: File | None) -> Screen:
    action = action_lines(scene, 1_200, own=True if picture else None)
    now = Block("", "\n".join([*action, waiting_line(scene)]), DECIDE)
    rest = [*latest_block(scene, 6, 600), *treaty.blocks(scene), *holdups.blocks(scene), now]
    room = min(5_800 - sum(block.size for block in rest), BLOCK_TEXT)
    rows: list[Row] = [
        [
            scene.my_hand(),
            *([scene.button("As text", "as-text")] if picture else []),
            scene.button("Read cards", "zone"),
            scene.button("Log", "log"),
            scene.button("Help", "help"),
        ],
        treaty.buttons(scene),
        *holdups.rows(scene),
    ]
    if picture:
        table = Block(
            heading(scene), picture=PICTURE, picture_in_words=lambda: table_block(scene, room).text
        )
    else:
        table = table_block(scene, room)
    return Screen("", [table, *rest], rows, [picture] if picture else [])


def heading(scene: Scene) -> str:
    view = scene.view
    if not view.turn:
        return "Before the first turn"
    if scene.over:
        return f"Turn {view.turn} · the end"
    whose = f"👑 {scene.name(view.active)}" if view.shared_turns else scene.name(view.active)
    return f"Turn {view.turn} · {view.step} · {whose}"


def table_block(scene: Scene, room: int) -> Block:
    seats = scene.view.seats
    headers = [seat_line(scene, seat) for seat in seats]
    details = [_permanents(scene, here) for here in _territories(scene)]
    # The seats with least to show go first, so that what they leave goes to the crowded ones.
    left = room - sum(len(header) + 2 for header in headers) - len(heading(scene))
    for done, seat in enumerate(sorted(range(len(seats)), key=lambda s: len(details[s]))):
        share = max(left, 0) // (len(seats) - done)
        if len(details[seat]) > share:
            details[seat] = clip(details[seat], max(share - 12, 0)) + " (see /zone)"
        left -= len(details[seat])
    text = "\n".join(f"{h}\n{d}".strip() for h, d in zip(headers, details, strict=True))
    return Block(heading(scene), text, picture=PICTURE)


def team_name(team: int) -> str:
    return f"Team {team + 1}"


def seat_line(scene: Scene, seat: SeatView) -> str:
    view = scene.view
    team = f"{team_name(seat.team)} · " if scene.table.format.teams else ""
    you = " (you)" if seat.seat == view.viewer else ""
    if not seat.alive:
        return f"{team}~~{scene.name(seat.seat)}~~{you} is out"
    you += " (a bot stands in)" if scene.table.seats[seat.seat].away else ""
    crown = "👑 " if view.shared_turns and view.turn and seat.seat == view.active else ""
    waiting = clip(", ".join(in_exile(seat)), 120)
    facts = [
        f"❤️ {seat.life}",
        f"hand {seat.hand_size}",
        f"{view.library_word} {seat.library_size}",
        *([f"graveyard {len(seat.graveyard)}"] if seat.graveyard else []),
        *([f"exile {len(seat.exile)}{waiting and f' ({waiting})'}"] if seat.exile else []),
        *(f"{number} {kind}" for kind, number in seat.counters),
        *([f"mana {''.join(f'{{{c}}}' for c in seat.pool)}"] if seat.pool else []),
        *([f"top card {seat.top_card.name}"] if seat.top_card else []),
        *_commander_facts(seat),
        *seat.labels,
        *([f"it is {view.daytime}"] if view.daytime and seat.seat == view.active else []),
    ]
    return f"{team}{crown}**{scene.name(seat.seat)}**{you} {scene.rich(' · '.join(facts))}"


def _commander_facts(seat: SeatView) -> list[str]:
    facts = [f"{n}/21 damage from {name}" for name, n in seat.commander_damage]
    if seat.commander:
        home = " in the command zone" if any(c.commander for c in seat.command) else ""
        facts.insert(0, f"commander {seat.commander}{home}, tax {seat.commander_tax}")
    return facts + [card.name for card in emblems(seat)]


def _territories(scene: Scene) -> list[list[CardView]]:
    """What stands in each seat's: its own things, and its teammates' guests."""
    standing: list[list[CardView]] = [[] for _ in scene.view.seats]
    teams = scene.table.format.teams
    for card in scene.permanents.values():
        roams = teams and card.power is not None
        standing[card.territory if roams else card.controller].append(card)
    return standing


def _permanents(scene: Scene, here: list[CardView]) -> str:
    lands: list[str] = []
    creatures: list[str] = []
    others: list[str] = []
    for card in here:
        kind = creatures if card.power is not None else lands if "Land" in card.types else others
        kind.append(cards.permanent(scene, card))
    groups = (cards.grouped(part) for part in (lands, creatures + others) if part)
    return "\n".join(f"└ {scene.rich(' · '.join(group))}" for group in groups)


def action_lines(scene: Scene, room: int, own: bool | None = None) -> list[str]:
    """The stack, the combat, and a manual ability being worked. For `own`, see `combat_lines`."""
    view = scene.view
    if scene.over:
        return []
    stack = [scene.rich(_stacked(scene, item)) for item in view.stack]
    lines = []
    if stack:
        lines += ["**On the stack** (top first)", fit(stack, room // 2)]
    lines += combat_lines(scene, room // 2 if stack else room, own)
    if view.manual and not (scene.prompt and scene.prompt.kind == "manual"):
        on_top = bool(view.stack) and view.stack[0].text == view.manual
        what = "the top of the stack." if on_top else scene.rich(clip(view.manual, 300))
        lines.append(f"{cards.MANUAL} Being played by hand: {what}")
    return lines


def _stacked(scene: Scene, item: StackView) -> str:
    what = cards.brief(item.source) + ("" if item.is_spell else " (ability)")
    targets = f" at {listing(scene.targets(item))}" if item.target_names else ""
    words = " ".join(without_evergreen_reminders(" ".join(item.modes) or item.text).split())
    asked = scene.prompt and scene.prompt.kind == "manual" and item.text == scene.view.manual
    text = f": {clip(words, 160)}" if words and not asked else ""  # that prompt has them in full
    return f"• {capitalized(scene.whose(item.controller))}{what}{targets}{text}"


def combat_lines(scene: Scene, room: int, own: bool | None = None) -> list[str]:
    """Every attack or, by `own`, only those that the viewer has a part in, or only the rest."""
    viewer, everything = scene.view.viewer, scene.permanents.values()
    blockers: dict[int, list[CardView]] = {}
    for card in everything:
        for attacker in card.blocking:
            blockers.setdefault(attacker, []).append(card)
    options = scene.prompt.options if scene.prompt else ()
    may_block = {at for option in options for at in option.targets or [option.target]}
    attacks: dict[int, list[str]] = {}
    for card in everything:
        if card.attacking is None:
            continue
        stopped_by, target = blockers.get(card.id, []), scene.permanents.get(card.attacking)
        parties = {card.attacking, *(c.controller for c in (card, target, *stopped_by) if c)}
        if scene.prompt and scene.prompt.kind == "block":
            parties.discard(card.controller)  # the viewer's own attack is not the question now
        if own in (None, viewer in parties or card.id in may_block):
            attacks.setdefault(card.attacking, []).append(_attacker(scene, card, stopped_by))
    lines = []
    for at in sorted(attacks, key=lambda at: at != viewer):
        lines.append(f"⚔️ At {'you' if at == viewer else scene.thing(at)}:")
        lines += fit([f"└ {clip(a, 200)}" for a in cards.grouped(attacks[at])], 500).split("\n")
    return [fit([scene.rich(line) for line in lines], room)] if lines and room > 40 else []


def _attacker(scene: Scene, card: CardView, blockers: list[CardView]) -> str:
    facts = [*(["⭐ commander"] if card.commander else []), *shown_on(card)]
    facts = [fact for fact in facts if fact not in _MOOT_ONCE_ATTACKING]
    by = listing(cards.grouped(map(cards.brief, blockers)))
    blocked = f", blocked by {by}" if by else ", blocked" if card.blocked else ""
    about = f" ({', '.join(facts)})" if facts else ""
    return f"{scene.whose(card.controller)}{cards.brief(card)}{about}{blocked}"


def waiting_line(scene: Scene) -> str:
    view = scene.view
    if scene.over:
        return result_line(scene)
    if scene.bot_manual:
        return f"⏳ Waiting for anyone to work {scene.name(scene.bot_manual.seat)}'s ✋ ability."
    if view.responses or not view.waiting:
        return "⏳ Waiting for responses."  # being asked would give away an instant
    return f"⏳ Waiting for {listing(f'**{scene.name(seat)}**' for seat in view.waiting)}."


def result_line(scene: Scene) -> str:
    outcome = scene.view.outcome
    if outcome is None:
        return "The table was closed before the game had a result."
    if outcome.result != "win":
        how = {"treaty": " by treaty", "turn-limit": ": it reached the turn limit", "draw": ""}
        return f"🕊️ The game is a draw{how[outcome.result]}."
    winners = listing(scene.name(seat) for seat in outcome.winners)
    if scene.table.format.teams:
        team = team_name(scene.view.seats[outcome.winners[0]].team)
        return f"🏆 {team} wins: **{winners}**!"
    return f"🏆 **{winners}** wins!"


def latest_block(scene: Scene, most: int, room: int) -> list[Block]:
    text = latest(log_lines(scene.recent, scene.table.names, most), most, room)
    return [Block("Latest", text)] if text else []


def picture_description(scene: Scene) -> str:
    lives = (f"{mark(s.seat)} {s.life} life" for s in scene.view.seats if s.alive)
    things = count(len(scene.permanents), "permanent")
    return scene.plain(
        f"The board, with {things}: {', '.join(lives)}. Press As text for the details."
    )
