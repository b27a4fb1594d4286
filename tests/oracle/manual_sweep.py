"""Works every manual ability of a card with "Use now", taking each ready-made step."""

from bot.engine import invariants
from bot.engine.prompts import Answer, UseTool
from tests.oracle.table import has, reload, table


def _answer_all(game, source=None, place=0):
    """It picks what it may, so that steps have something to work on."""
    while prompt := game.question_in_action:
        if prompt.kind == "text":
            game.apply(Answer(prompt.seat, prompt.id, text="none"))
        elif prompt.text == "Use which card?":
            game.apply(prompt.answer([option.thing for option in prompt.options].index(source)))
        elif prompt.text == "Which ability?":
            game.apply(prompt.answer(place))
        elif prompt.kind == "number":
            game.apply(prompt.answer(min(max(prompt.least, 2), prompt.most)))
        elif prompt.purpose in ("target", "mode", "tool") and not prompt.least:
            game.apply(prompt.answer(*range(prompt.most if prompt.purpose == "mode" else 1)))
        else:
            game.apply(prompt.default_answer())


def work(card):
    """How many steps were taken."""
    spell = not {"Instant", "Sorcery"}.isdisjoint(card.front.types)
    stays = {"Aura", "Room"}.isdisjoint(card.front.subtypes) and "Battle" not in card.front.types
    stays = stays and card.front.toughness not in ("0", "*")
    zone = "battlefield" if stays and not spell else "graveyard"
    taken, place = 0, 0
    while True:
        g = table(has(card, zone=zone), manual=True)
        game = g.game
        found = [t for t in game.zone(zone, 0) if game.card(game.obj(t).card) == card]
        if not found or place >= len(game.abilities(found[0]).manual):
            return taken
        game.apply(UseTool(0, "use"))
        _answer_all(game, found[0], place)
        g.resolve()
        for _ in range(20):
            prompt = g.game.prompts.get(0)
            if not (prompt and prompt.kind == "manual"):
                break
            game, ready = g.game, len(prompt.options) - 1
            game.apply(prompt.answer(min(ready, 1)))
            _answer_all(game)
            after = game.prompts.get(0)
            if ready and after and after.kind == "manual" and len(after.options) > ready:
                game.apply(after.default_answer())  # that step cannot be taken now
                _answer_all(game)
            taken += bool(ready)
            reload(g)
            invariants.check(g.game)
        place += 1
