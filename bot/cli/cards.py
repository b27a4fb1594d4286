"""The `pack`, `list` and `sets` commands."""

import random
from pathlib import Path
from typing import Annotated

import typer

from bot.cards.boosters import open_pack
from bot.cards.card import Card
from bot.cards.catalog import Catalog
from bot.cards.download import Progress
from bot.cards.lists import MAX_BYTES
from bot.cards.mtgjson import SetInfo
from bot.cli.output import JsonOption, SetArgument, load_set, print_json, warn, with_catalog
from bot.errors import Refusal

MAX_PACKS = 100_000

sets = typer.Typer(help="List the sets, or download some ahead of time.", no_args_is_help=True)


def pack(
    spec: SetArgument,
    kind: Annotated[str | None, typer.Option(help="play, draft, collector, ...")] = None,
    count: Annotated[int, typer.Option(min=1, max=MAX_PACKS, help="How many packs.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed opens the same packs.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Open boosters of a set."""
    card_set = load_set(spec)
    kind = card_set.kind(kind)
    rng = random.Random(seed)
    packs = [open_pack(card_set, kind, rng) for _ in range(count)]
    if as_json:
        print_json([[{"uuid": card.uuid, "name": card.name} for card in cards] for cards in packs])
        return
    for number, cards in enumerate(packs, 1):
        print(f"{card_set}, {kind} booster {number}")
        for card in cards:
            print(f"  {card.rarity:9}{_describe(card)}")


def list_cards(
    file: Annotated[Path, typer.Argument(help="A deck or cube list.", show_default=False)],
    as_json: JsonOption = False,
) -> None:
    """Read a deck or cube list, as an import would."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from error
    cards = with_catalog(lambda catalog, progress: catalog.read_list(data, progress))
    for note in cards.notes:
        warn(note)
    if as_json:
        main, side = (
            [{"name": entry.card.name, "count": entry.count} for entry in entries]
            for entries in (cards.main, cards.side)
        )
        unknowns = [
            {"line": u.line, "text": u.text, "count": u.count, "suggestions": u.suggestions}
            for u in cards.unknown
        ]
        print_json({"main": main, "side": side, "unknown": unknowns})
        return
    for title, entries in (("Main", cards.main), ("Sideboard", cards.side)):
        if entries:
            print(f"{title} ({sum(entry.count for entry in entries)})")
        for entry in entries:
            print(f"  {entry.count} {entry.card.name}")
    if cards.unknown:
        print(f"Not found ({sum(unknown.count for unknown in cards.unknown)})")
    for unknown in cards.unknown:
        print(f"  {unknown}")


@sets.command("list")
def list_sets(as_json: JsonOption = False) -> None:
    """List the sets, newest first."""

    async def work(catalog: Catalog, progress: Progress) -> list[SetInfo]:
        found = await catalog.list_sets(progress)
        if catalog.set_list_problem:
            warn(f"{catalog.set_list_problem} These are the sets already on this machine.")
        return found

    found = with_catalog(work)
    if as_json:
        print_json([{"code": s.code, "name": s.name, "released": s.release_date} for s in found])
        return
    for info in found:
        print(f"{info.code:9}{info.release_date or '':12}{info.name}")


@sets.command("fetch")
def fetch_sets(
    specs: Annotated[list[str], typer.Argument(metavar="SET...", help="Set codes.")],
    as_json: JsonOption = False,
) -> None:
    """Download sets, or bring them up to date, so that they work offline."""
    fetched, problems = [], []
    for spec in specs:
        try:
            fetched.append(load_set(spec, refresh=True))
        except Refusal as refusal:
            problems.append(str(refusal))
    if not as_json:
        for card_set in fetched:
            print(f"{card_set}: {len(card_set.cards)} cards; boosters: {', '.join(card_set.kinds)}")
    if problems:
        raise Refusal("\n".join(problems))
    if as_json:
        print_json([{"code": s.code, "name": s.name, "kinds": s.kinds} for s in fetched])


def _describe(card: Card) -> str:
    face = card.front
    size = f"{face.power}/{face.toughness}" if face.power else ""
    return "  ".join(part for part in (card.name, face.mana_cost, face.type_line, size) if part)
