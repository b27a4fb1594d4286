from tests.oracle.table import (
    END,
    FIGHT,
    OWN_TURN,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    land,
    play,
    refused,
    respond,
    then,
    use,
)
from tests.support.made_up import creature, sorcery, two_faced

TOP = "Exile the top card of your library. "
THREE = "Exile the top three cards of your library. "
BURIED = "You may cast target sorcery card from your graveyard"
EXILED = " If that spell would be put into your graveyard, exile it instead."
ONCE = has("Once each turn, you may cast a creature spell from your graveyard.", name="Seer")
HERO = has("", zone="graveyard")


@cases(
    (
        cast(TOP + "You may play it until your next end step."),
        FIGHT,
        play("First"),
        "First under A; A taps a land x4",
    ),
    (
        has("Flash", zone="library"),
        cast(TOP + "You may play it until your next end step."),
        END,
        refused(play("Hero")),
        "Hero in exile",
    ),
    (
        has("", zone="library", cost="{G}{G}"),
        cast(TOP + "You may cast it this turn, and mana of any type can be spent to cast it."),
        play("Hero"),
        "Hero under A; A taps a land x2",
    ),
    (
        cast(THREE + "Until end of turn, you may cast a spell from among them."),
        refused(land("Second")),
        play("Third"),
        refused(play("First")),
        "First in exile; Second in exile; Third in graveyard; A at 23; A taps a land",
    ),
    (
        cast(
            "Exile target creature. For as long as that card remains exiled, its owner may "
            "play it. A spell cast this way costs {2} more to cast.",
            "Bear",
        ),
        OWN_TURN,
        play("Bear"),
        "A taps a land x4",
    ),
    (
        cast(
            TOP
            + "For as long as that card remains exiled, you may play it if you control a Knight."
        ),
        then("Destroy target creature.", "Knight"),
        refused(play("First")),
        "First in exile; Knight in graveyard",
    ),
    (
        cast(
            "Tap target creature. When that creature dies this turn, exile the top card of "
            "your library. Until end of turn, you may play that card.",
            "Bird",
        ),
        then("Destroy target creature.", "Bird"),
        play("First"),
        "Bird in graveyard; First under A; A taps a land x4",
    ),
    (
        cast(
            "Target sorcery card in your graveyard gains flashback until end of turn. "
            "The flashback cost is equal to its mana cost."
        ),
        play("Echo"),
        "Echo in exile; A at 27; A taps a land x3",
    ),
    (
        cast("You may cast creature spells this turn as though they had flash."),
        END,
        play("Cub"),
        "Cub under A; A taps a land",
    ),
    (
        has(
            "{0}: Exile the top card of your library. "
            "You may play it until you exile another card with ~."
        ),
        use(),
        use(),
        refused(play("First")),
        land("Second"),
        "First in exile; Second under A",
    ),
    (
        cast(TOP + "Until your next turn, you may cast it if it's an instant or sorcery spell."),
        refused(play("First")),
        "First in exile",
    ),
    (
        cast(TOP + "Until your next turn, you may cast it if it's a creature spell."),
        play("First"),
        "First under A; A taps a land x4",
    ),
)
def test_leave_for_a_time(case):
    check_everywhere(case)


@cases(
    (cast(BURIED + "." + EXILED), "Echo in exile; A at 27; A taps a land x3"),
    (cast(BURIED + " without paying its mana cost."), "A at 27"),
    (cast(BURIED + ".", cost="{3}"), "A taps a land x3"),
    (
        cast(
            "You may cast a creature spell with mana value 1 or less from your hand "
            "without paying its mana cost."
        ),
        "Cub under A",
    ),
    (
        cast(
            THREE
            + "You may cast any number of spells from among them without paying their mana costs.",
            "First",
            "Third",
        ),
        "First under A; Second in exile; Third in graveyard; A at 23",
    ),
    (
        cast(
            "Exile cards from the top of your library until you exile an instant card. "
            "You may cast that card without paying its mana cost."
        ),
        "First in exile; Second in exile; Third in graveyard; A at 23",
    ),
    (
        cast(
            "Exile cards from the top of your library until you exile a nonland card. "
            "You may cast it without paying its mana cost if that spell's mana value is 3 "
            "or less. If you don't, put that card into your hand."
        ),
        "First in hand",
    ),
    (
        cast(
            "Exile target sorcery card from your graveyard. Copy it. "
            "You may cast the copy without paying its mana cost."
        ),
        "Echo in exile; A at 27",
    ),
    (
        cast("Exile target creature card from your graveyard and copy it. You may cast the copy."),
        "Ghost in exile; A gets 3/1 Ghost; A taps a land x2",
    ),
    (
        has(
            two_faced(
                "adventure",
                creature("Hero", cost="{1}"),
                sorcery("Quest", "You gain 9 life.", "{5}"),
            ),
            zone="library",
        ),
        cast("Discover 2.", 1),
        "Hero under A",
    ),
    (cast("Target player discovers 1.", "B"), "Rat under B"),
)
def test_casting_during_a_resolution(case):
    check_everywhere(case)


@cases(
    (
        has("Each player can't cast more than one noncreature spell each turn."),
        respond("Scry 0."),
        cast("Scry 0."),
        refused(then("Scry 0.")),
        play("Cub"),
        "Cub under A; A taps a land",
    ),
    (
        cast(
            "When you next cast a creature spell this turn, that creature enters with an "
            "additional +1/+1 counter on it."
        ),
        play("Cub"),
        enters(""),
        "Cub under A, 2/2, 1 +1/+1; Hero under A; A taps a land",
    ),
    (
        cast("When you next cast a creature spell this turn, it gains haste until end of turn."),
        enters(""),
        "Hero under A, has haste",
        OWN_TURN,
        "Hero lacks haste",
    ),
    (
        ONCE,
        HERO,
        play("Hero"),
        refused(play("Ghost")),
        "Hero under A",
        OWN_TURN,
        play("Ghost"),
        "Ghost under A; A taps a land x2",
    ),
    (
        HERO,
        has(
            "You may cast creature spells from your graveyard by paying 3 life in addition "
            "to paying their other costs. If you cast a spell this way, that creature "
            "enters with a finality counter on it.",
            name="Seer",
        ),
        play("Hero"),
        "Hero under A, 1 finality; A at 17",
    ),
    (
        has(
            "You may cast this card from your graveyard by paying {1} and sacrificing an "
            "artifact rather than paying its mana cost.",
            zone="graveyard",
            cost="{9}",
        ),
        play("Hero"),
        "Hero under A; Relic in graveyard; A taps a land",
    ),
    (
        has("You may pay {W}{U} rather than pay the mana cost for spells you cast.", name="Seer"),
        enters("", cost="{9}"),
        "Hero under A; A taps a land x2",
    ),
    (
        has(
            "You may spend mana as though it were mana of any color to cast creature spells.",
            name="Seer",
        ),
        enters("", cost="{G}{G}"),
        refused(cast("Scry 0.", cost="{G}{G}")),
        "Hero under A; A taps a land x2",
    ),
    (
        END,
        enters("You may cast this spell as though it had flash if you pay {2} more to cast it."),
        "Hero under A; A taps a land x2",
    ),
    (
        END,
        enters("You may cast this spell as though it had flash if you control a Bear."),
        "Hero under A",
    ),
    (
        END,
        refused(enters("You may cast this spell as though it had flash if you control an Elf.")),
        "",
    ),
    (
        has("Players can't cast spells from graveyards or exile.", name="Ban"),
        ONCE,
        HERO,
        refused(play("Hero")),
        play("Cub"),
        "Cub under A; A taps a land",
    ),
    (
        has("Any player may cast creature spells as though they had flash.", by="B"),
        END,
        play("Cub"),
        "Cub under A; A taps a land",
    ),
    (
        has(
            "Whenever you gain life, you may cast this card from your graveyard.", zone="graveyard"
        ),
        cast("You gain 1 life."),
        "Hero under A; A at 21",
    ),
)
def test_standing_leave(case):
    check_everywhere(case)
