"""What enters attacking, attached, or at the same time as something else."""

from tests.oracle.table import (
    FIGHT,
    attack,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    play,
    then,
)

TWO = "Whenever ~ attacks, create two 1/1 red Goblin creature tokens that are tapped and attacking."
SNACKS = "Create a Clue token and a Treasure token."
PLUS = (
    "If one or more tokens would be created under your control, those tokens plus {} are created "
    "instead."
)
GOBLINS = "Hero tapped; A gets 1/1 Goblin tapped x2"


def law(text):
    return has(text, "Enchantment", name="Law")


@cases(
    (has(TWO), attack("C", Hero="B"), FIGHT, f"{GOBLINS}; B at 18; C at 18"),
    (has(TWO), attack("C", 1, "B", Hero="B"), FIGHT, f"{GOBLINS}; B at 17; C at 19"),
    (
        has(
            "Whenever ~ attacks, return all creature cards from your graveyard to the battlefield "
            "tapped and attacking."
        ),
        has("", name="Shade", zone="graveyard", size="1/1"),
        attack("C", "B", Hero="B"),
        FIGHT,
        "Hero tapped; Ghost under A, tapped; Shade under A, tapped; B at 17; C at 17",
    ),
    (
        has(TWO),
        law(PLUS.format("a 3/3 green Frog creature token")),
        attack("B", 2, "C", Hero="B"),
        FIGHT,
        f"{GOBLINS}; A gets 3/3 Frog tapped; B at 16; C at 17",
    ),
)
def test_each_attacks_what_its_controller_chooses(case):  # CR 508.4
    check_everywhere(case)


@cases(
    (
        law(PLUS.format("an additional Food token")),
        cast(SNACKS),
        "A gets Clue; A gets Treasure; A gets Food",
    ),
    (
        law(PLUS.format("an additional Food token")),
        cast("Create a Clue token. Create a Treasure token."),
        "A gets Clue; A gets Treasure; A gets Food x2",
    ),
    (
        law(PLUS.format("that many 1/1 green Squirrel creature tokens")),
        cast(SNACKS),
        "A gets Clue; A gets Treasure; A gets 1/1 Squirrel x2",
    ),
    (
        law("Whenever one or more tokens you control enter, you gain 1 life."),
        cast(SNACKS),
        "A gets Clue; A gets Treasure; A at 21",
    ),
    (  # CR 614.6
        law(PLUS.format("an additional Food token")),
        has(PLUS.format("that many 1/1 green Squirrel creature tokens"), name="Drey"),
        has("Whenever one or more tokens you control enter, you gain 1 life."),
        cast("Create a Clue token."),
        "A gets Clue; A gets Food; A gets 1/1 Squirrel x2; A at 21",
    ),
    (
        law(
            "If one or more creature tokens would be created under your control, that many 4/4 "
            "white Angel creature tokens are created instead."
        ),
        has("Whenever one or more tokens you control enter, you gain 1 life."),
        cast("Create a Clue token and a 1/1 red Goblin creature token."),
        "A gets Clue; A gets 4/4 Angel; A at 21",
    ),
    (
        law("Whenever one or more tokens enter, you gain 1 life."),
        cast("Each player creates a Clue token."),
        "A gets Clue; B gets Clue; C gets Clue; A at 21",
    ),
)
def test_the_tokens_of_one_instruction_are_one_event(case):  # CR 608.2f, 614.5
    check_everywhere(case)


def test_devour_cannot_eat_what_enters_with_it():  # CR 614.13a
    check_everywhere(
        (
            has("Devour 1", zone="graveyard"),
            cast(
                "Return all creature cards from your graveyard to the battlefield.",
                True,
                "Ghost",
                "Bear",
            ),
            "Hero under A, 3/3, 1 +1/+1; Ghost under A; Bear in graveyard",
        )
    )


WATCH = law("Whenever another permanent enters, you gain 1 life.")
VINES = has("Enchant creature you control", "Enchantment — Aura", name="Vines", zone="graveyard")
ONTO = "Return target {} card from your graveyard to the battlefield attached to target permanent."


@cases(
    (WATCH, VINES, cast(ONTO.format("Aura"), "Vines", "Bear"), "Vines under A, on Bear; A at 21"),
    (WATCH, VINES, cast(ONTO.format("Aura"), "Vines", "Ogre"), ""),
    (
        WATCH,
        has("", "Artifact — Equipment", name="Axe", zone="graveyard"),
        cast(ONTO.format("Equipment"), "Axe", "Bog"),
        "Axe under A; A at 21",
    ),
    (
        WATCH,
        VINES,
        cast(ONTO.format("Aura"), "Vines", "Bear"),
        "Vines under A, on Bear; A at 21",
        then("Target opponent creates a token that's a copy of target Aura.", "C", "Vines"),
        "C gets Vines on Golem; A at 22",
    ),
    (
        WATCH,
        has(
            "Enchant planeswalker you control",
            "Enchantment — Aura",
            name="Oath",
            by="C",
            zone="hand",
        ),
        has("You may cast spells as though they had flash.", name="Clock", by="C"),
        play("Oath", "Sage", by="C"),
        "Oath under C, on Sage; A at 21",
        then("Create a token that's a copy of target Aura.", "Oath"),
        "",
        enters(
            "You may have ~ enter as a copy of any enchantment on the battlefield.",
            True,
            "Oath",
            line="Enchantment",
        ),
        "Hero in graveyard",
    ),
)
def test_an_aura_with_no_legal_host_does_not_enter(case):  # CR 301.5e, 303.4g, 303.4i
    check_everywhere(case)
