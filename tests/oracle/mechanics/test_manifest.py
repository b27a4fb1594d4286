from bot.engine.events import events_for
from bot.engine.visibility import view
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
    refused,
    respond,
    shows,
    then,
    use,
)
from tests.support.made_up import creature, instant
from tests.support.scenario import Scenario, Seat

MANIFEST = cast("Manifest the top card of your library.")
DOWN = "named nothing, 2/2, is Creature, is colorless"
TOP = has(
    "When ~ enters, you gain 1 life.\nWhen ~ is turned face up, you gain 5 life.",
    size="4/4",
    zone="library",
)


@cases(
    (MANIFEST, f"First under A, {DOWN}", shows("First", "Manifested")),
    (TOP, MANIFEST, use(), "Hero under A; A at 25", shows("Hero")),
    (has("", zone="library", cost="{9}"), MANIFEST, refused(use())),
    (has("Scry 1.", "Sorcery", zone="library"), MANIFEST, refused(use())),
    (  # CR 701.40g
        has("Scry 1.", "Sorcery", zone="library"),
        MANIFEST,
        then("Turn target face-down creature face up."),
        shows("Hero", "Manifested"),
    ),
    (  # CR 701.40c
        has("Morph {0}", zone="library", cost="{9}"),
        MANIFEST,
        use(index=1),
        "Hero under A",
    ),
    (
        cast("Cloak the top card of your library."),
        respond("Destroy target face-down creature.", False),
        f"First under A, {DOWN}, has ward",
    ),
    (
        cast("Manifest dread, then put a +1/+1 counter on that creature.", "Second"),
        "First in graveyard; Second under A, named nothing, 3/3, is Creature, 1 +1/+1",
    ),
    (
        has("Whenever you manifest dread, you gain 1 life.", by="C"),
        respond("Manifest dread.", by="C"),
        respond("Manifest dread.", by="C", name="Sequel"),
        f"Owl under C, {DOWN}; C at 22",
    ),
    (MANIFEST, then("Destroy target face-down creature."), "First in graveyard"),
)
def test_manifest(case):
    check_everywhere(case)


def seen_by_others(text, hidden):
    own = Seat(hand=[instant("Spell", text)], library=[hidden])
    g = Scenario("chieftains", A=own, B=Seat(), C=Seat())
    g.A.cast("Spell")
    g.resolve()
    return [(view(g.game, seat), events_for(g.game.events, seat)) for seat in (1, None)]


def test_which_card_is_manifested_changes_nothing_for_the_others():
    for text in ("Manifest dread.", "Cloak the top card of your library."):
        one, other = creature("Newt", cost="{9}"), instant("Zap", "Scry 1.")
        assert seen_by_others(text, one) == seen_by_others(text, other)
