"""Abilities that work off the battlefield, and the layers for what is not a permanent."""

import pytest

from bot.engine.events import events_for
from bot.engine.visibility import view
from tests.oracle.table import (
    END,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    play,
    refused,
    then,
    use,
)
from tests.support.made_up import creature, instant
from tests.support.scenario import Scenario, Seat

WRATH = "As long as ~ is in your graveyard and you control a Swamp, Bears you control have haste."
EXILE_IT = cast("Exile target creature.", "Hero")


@cases(
    (has(WRATH), "", holds(lambda g: not g.card("Bear").keywords)),
    (has(WRATH), cast("Destroy target Beast."), "Hero in graveyard; Bear has haste"),
    (
        has(WRATH, zone="graveyard"),
        cast("Exile target Beast card from a graveyard."),
        "Hero in exile; Bear lacks haste",
    ),
    (
        has("{0}: You gain 1 life. Activate only if ~ is in your graveyard.", zone="graveyard"),
        use(),
        "A at 21",
    ),
    (
        has("{0}: Return ~ from exile to your hand."),
        refused(use()),
        EXILE_IT,
        use(),
        "Hero in hand",
    ),
    (
        has("At the beginning of your end step, if ~ is exiled, you gain 1 life."),
        EXILE_IT,
        END,
        "Hero in exile; A at 21",
    ),
    (has("At the beginning of your end step, if ~ is exiled, you gain 1 life."), END, ""),
)
def test_an_ability_works_from_the_zone_it_names(case):
    check_everywhere(case)


@cases(
    (
        has("Spells you cast have convoke.", "Enchantment"),
        cast("You gain 1 life.", cost="{7}"),
        "A at 21; Bear tapped; Knight tapped; A taps a land x5",
    ),
    (
        has("Spells you cast have convoke.", "Enchantment", by="B"),
        refused(cast("Scry 1.", cost="{7}")),
    ),
    (
        has("Instant spells you control have lifelink."),
        cast("~ deals 2 damage to target player.", "B"),
        "A at 22; B at 18",
    ),
    (
        has("Each sorcery card in your graveyard has flashback {0}."),
        play("Echo"),
        "Echo in exile; A at 27",
    ),
    (
        refused(play("Echo")),
        cast("Target sorcery card in your graveyard gains flashback {0} until end of turn."),
        play("Echo"),
        "Echo in exile; A at 27",
    ),
    (
        has("Each creature card in your hand has cycling {0}."),
        use(name="Cub"),
        "Cub in graveyard; First in hand",
    ),
    (  # CR 400.7a: the permanent keeps what was done to its spell
        enters("", wait=True),
        then("Target spell becomes black.", "Hero"),
        "Hero under A, is B",
    ),
    (
        has("Creature cards in your graveyard are Elves in addition to their other types."),
        cast("Return target Elf card from your graveyard to your hand."),
        "Ghost in hand",
    ),
    (  # CR 613.1d: however late it came, a type comes before an ability
        has("Elves you control have flying."),
        cast("Target creature gains all creature types until end of turn.", "Bear"),
        "Bear has flying, has changeling",
    ),
)
def test_the_layers_reach_spells_and_cards(case):
    check_everywhere(case)


def exiled(text, hidden):
    own = Seat(hand=[instant("Spell", text)], library=[hidden])
    g = Scenario("chieftains", A=own, B=Seat(), C=Seat())
    g.A.cast("Spell")
    g.resolve()
    return g, [(view(g.game, seat), events_for(g.game.events, seat)) for seat in (0, 1, None)]


def test_only_who_may_look_knows_a_card_in_face_down_exile():
    newt, zap = creature("Newt"), instant("Zap", "Scry 1.")
    blind = "Exile the top card of your library face down."
    assert exiled(blind, newt)[1] == exiled(blind, zap)[1]
    looking = f"{blind} You may look at it for as long as it remains exiled."
    (own, *others), (_, *others_too) = exiled(looking, newt)[1], exiled(looking, zap)[1]
    assert others == others_too
    assert [card.name for card in own[0].seats[0].exile] == ["Newt"]


def test_a_card_goes_from_face_down_exile_to_a_hand_unseen():
    text = "Exile the top card of your library face down. Put that card into your hand."
    (g, seen), (_, seen_too) = (
        exiled(text, creature("Newt")),
        exiled(text, instant("Zap", "Scry 1.")),
    )
    assert g.A.hand == ["Newt"]
    assert seen[1:] == seen_too[1:]


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("Exile all cards from your hand face down.", False),
        ("Each player exiles all cards from their hand face down.", False),
        (
            "Exile a card from your hand face down. "
            "You may look at it for as long as it remains exiled.",
            True,
        ),
    ],
)
def test_having_held_a_card_is_no_leave_to_look_at_it_in_exile(text, known):  # CR 406.3
    own = Seat(hand=[instant("Spell", text), creature("Newt")])
    g = Scenario("chieftains", A=own, B=Seat(), C=Seat())
    g.A.cast("Spell")
    g.resolve()
    (card,) = view(g.game, 0).seats[0].exile
    assert (card.name == "Newt") == known
