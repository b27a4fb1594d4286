from bot.ai.simulation import Tally, deal, play_out
from bot.cards.starter import starter_set
from bot.engine.events import Event, events_for, name_seats
from bot.engine.log.chronicle import chronicle
from bot.engine.log.naming import Owned, owned
from bot.engine.log.narration import narrate
from bot.games import new_game
from tests.engine.clicks import BEAR, ZAP, click, defaults_until, log, named, prompt, step, usual
from tests.support.made_up import creature, sorcery
from tests.support.scenario import Seat

SWARM = sorcery("Swarm", "Create 200 1/1 green Insect creature tokens.")
SWEEP = sorcery("Sweep", "Destroy all creatures.")


def test_a_turn_reads_in_order_under_its_announcements():
    g = usual(start="untap", A=Seat(hand=[ZAP], library=[BEAR]), B=Seat(battlefield=[BEAR]))
    click(g.A, "Look", "Bear")
    click(g.B, "Take and play Island")
    click(g.C, "Take and play Swamp")
    click(g.A, "Cast Zap", "C", "To combat")
    click(g.B, "Bear attacks A")
    click(g.A, "Cast Bear")
    assert [named(g, line.text) for line in chronicle(events_for(g.game.events, None))] == [
        "Turn 2: A is Chieftain",
        "A drafts a card.",
        "B takes an Island from the piles.",
        "C takes a Swamp from the piles.",
        "Main 1",
        "A casts Zap at C.",
        "Zap deals 2 damage to C.",
        "C is at 18 life.",
        "B plays Island.",
        "C plays Swamp.",
        "Combat",
        "B's Bear attacks A.",
        "Bear deals 2 damage to A.",
        "A is at 18 life.",
        "Main 2",
        "A casts Bear.",
        "Bear enters.",
        "Turn 3: B is Chieftain",
    ]


def test_one_effect_on_two_hundred_tokens_is_a_few_lines():
    mourner = creature("Mourner", text="Whenever another creature dies, you gain 1 life.")
    g = usual(A=Seat(hand=[SWARM, SWEEP]), B=Seat(battlefield=[mourner]))
    log(g)
    click(g.A, "Cast Swarm")
    assert log(g) == ["A casts Swarm.", "A creates 200 Insect tokens."]
    click(g.A, "Cast Sweep")
    lines = log(g)
    assert {"Insect is destroyed. (×200)", "B gains 200 life (220)."} <= {*lines}
    assert len(lines) <= 6


def test_an_attack_by_two_hundred_tokens_is_a_few_lines():
    g = usual(A=Seat(hand=[SWARM]), B=Seat(life=300))
    click(g.A, "Cast Swarm")
    defaults_until(g, lambda: step(g) == "attack")
    log(g)
    options = prompt(g.A).options
    g.game.apply(prompt(g.A).answer(*(at for at, o in enumerate(options) if o.target == 1)))
    assert log(g)[:3] == [
        "A's Insect attacks B. (×200)",
        "Insect deals 1 damage to B. (×200)",
        "B is at 100 life.",
    ]


def test_every_line_of_a_whole_game_is_a_sentence_with_its_names_filled_in():
    game, events = new_game(deal(starter_set(), "team-chieftains", 4, 3), strict=True), []
    play_out(game, ["quick"], Tally(), watch=events.extend)
    lines = [line for line in chronicle(events_for(events, None)) if line.kind != "step"]
    texts = [name_seats(line.text, "WXYZ") for line in lines if line.kind != "turn"]
    odd = [t for t in texts if not t[0].isupper() or "None" in t or "  " in t or ".." in t]
    assert (odd, len(texts) > 100, lines[-1].kind) == ([], True, "end")
    assert not any("\ue000" <= letter <= "\ue00f" for text in texts for letter in text)


def test_the_last_lines_alone_are_the_end_of_the_whole():
    game, events = new_game(deal(starter_set(), "chieftains", 3, 1), strict=True), []
    play_out(game, ["quick"], Tally(), watch=events.extend)
    for end in range(10, 400, 13):
        known = events_for(events[:end], None)
        assert all(chronicle(known, last) == chronicle(known)[-last:] for last in (1, 3, 6))


def test_a_face_down_card_loses_its_article_after_an_owner_or_a_count():
    g = usual(A=Seat(battlefield=[BEAR, BEAR]))
    for bear in g.game.state.battlefield:
        g.game.obj(bear).face_down = True
    g.game.touch()
    name = g.game.name(g.game.state.battlefield[0])
    attack = Event("attack", 0, name=name, other_name="B")
    damage = Event("damage", 0, name=name, amount=2, other_name="B")
    assert named(g, narrate(attack)) == "A's face-down card attacks B."
    assert narrate(damage) == "A face-down card deals 2 damage to B."
    assert owned([Owned(0, name)] * 2 + [Owned(None, name)], reader=0) == (
        "your 2× face-down card; a face-down card"
    )
