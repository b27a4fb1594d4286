from tests.oracle.table import cast, has, reload, table

TAP = cast("Tap all creatures.", name="Reply")


def _turns(g, count):
    for _ in range(count):
        reload(g)
        g.next_turn()


def test_a_player_who_skips_the_draw_step_sits_out_the_draft_and_the_packs_still_pass():
    g = table(has("Skip your draw step.\nAt the beginning of your draw step, you gain 1 life."))
    _turns(g, 1)
    assert (len(g.A.hand), len(g.B.hand), g.A.life, g.A.library) == (2, 3, 20, ["Owl"])


def test_the_next_step_is_skipped_once():
    steps = TAP, cast("Target player skips their next untap step.", "B")
    g = table(*steps)
    for step in steps:
        step(g)
    _turns(g, 1)
    assert (g.card("Ogre").tapped, g.card("Bear").tapped) == (True, False)
    _turns(g, 1)
    assert not g.card("Ogre").tapped


def test_in_ordinary_turns_the_step_does_not_happen():
    text = "Players skip their upkeep steps.\nAt the beginning of each upkeep, you gain 1 life."
    g = table(has(text), format="teams")
    _turns(g, 1)
    assert (g.A.life, len(g.B.hand)) == (20, 3)
