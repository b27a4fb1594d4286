import pytest

from bot.engine.prompts import Answer, Cancel, Illegal
from bot.engine.stack.refusals import why_not
from tests.engine.clicks import BEAR, ZAP, click, concede, labels, log, named, prompt, table
from tests.support.made_up import card, creature, instant
from tests.support.scenario import Seat


def reason(seat, name):
    g, game = seat.g, seat.g.game
    thing = g.find(name, [*game.player(seat.seat).hand, *game.state.battlefield])
    return named(g, why_not(game, seat.seat, thing))


def test_a_refusal_names_whose_window_it_is_and_what_is_possible():
    g = table(B=Seat(hand=[BEAR, ZAP]))
    click(g.A, "To combat")
    assert reason(g.B, "Bear") == (
        "Bear waits for your main phase, with nothing on the stack: it's A's now. "
        "You can cast Zap or pass."
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Island", "you have played your land"),
        ("Shaggy Longhorn", "needs more mana"),
        ("Deny", "has no legal target"),
        ("Slinger", "came too recently to tap"),
        ("Ox", "nothing you can play"),
    ],
)
def test_each_obstacle_has_its_words(name, words):
    slinger = creature("Slinger", text="{T}: You gain 1 life.")
    hand = ["Forest", "Island", "Shaggy Longhorn", instant("Deny", "Counter target spell.")]
    g = table(A=Seat(hand=[*hand, slinger]), B=Seat(battlefield=[creature("Ox")]))
    g.A.play("Forest")
    g.A.cast("Slinger")
    g.resolve()
    assert words in reason(g.A, name)


def test_a_refusal_in_the_draft_and_after_the_end_says_so():
    g = table(start="untap", A=Seat(hand=[BEAR]))
    g.run_to("draft")
    assert "this is Draft. Now: Your pack is empty" in reason(g.A, "Bear")
    concede(g.A)
    assert "over for you" in why_not(g.game, 0, 100)


@pytest.mark.parametrize("picks", [(), (0, 1), (0, 0), (99,), (-1,)])
def test_a_malformed_answer_changes_nothing(picks):
    g = table(A=Seat(hand=[ZAP]))
    click(g.A, "Cast Zap")
    before = g.game.save()
    with pytest.raises(Illegal):
        g.game.apply(Answer(0, prompt(g.A).id, picks))
    assert g.game.save() == before


@pytest.mark.parametrize("seat", [1, 3, -1])
def test_nobody_else_can_answer_or_cancel_a_prompt(seat):
    g = table(A=Seat(hand=[ZAP]))
    click(g.A, "Cast Zap")
    mine = prompt(g.A)
    for given in (Answer(seat, mine.id, (0,)), Cancel(seat, mine.id)):
        with pytest.raises(Illegal):
            g.game.apply(given)
    assert prompt(g.A) is mine


def test_only_a_half_made_play_can_be_cancelled():
    g = table()
    with pytest.raises(Illegal, match="no longer be cancelled"):
        g.game.apply(Cancel(0, prompt(g.A).id))


def test_a_play_that_cannot_be_finished_is_explained_privately_and_not_offered_again():
    text = "{G}, Tap an untapped creature you control: You gain 1 life."
    g = table(A=Seat(battlefield=[card("Drum", "", "Artifact", text), "Glen Herbalist"]))
    log(g)
    click(g.A, "Drum")
    assert [event.secret for event in g.game.events] == [True]
    assert log(g, g.A) == ["That leaves you without the mana to pay for it."]
    assert len(labels(g.A)) == 2
