"""What a permanent has damaged, has activated, or could activate."""

from tests.oracle.table import (
    FIGHT,
    OWN_UPKEEP,
    aimed,
    attack,
    aura,
    block,
    cases,
    cast,
    check_everywhere,
    has,
    refused,
    table,
    then,
    use,
)

MOONGLOVE = (
    "Target creature you control gets +1/+0 and gains deathtouch until end of turn. Whenever a "
    "creature dealt damage by that creature dies this turn, its controller loses 2 life."
)
BRACERS = (
    "Whenever an ability of enchanted creature is activated, if it isn't a mana ability, copy that "
    "ability. You may choose new targets for the copy."
)
WURM = has(
    "Destroy target land with an activated ability that isn't a mana ability.",
    "Instant",
    name="Spell",
    zone="hand",
)


@cases(
    (
        has("Cycling {2}", "Land", name="Steppe"),
        has("{T}: Add {C}.", "Land", name="Waste"),
        has(
            "Each land with an activated ability that isn't a mana ability doesn't untap during "
            "its controller's untap step.",
            "Artifact",
        ),
        cast("Tap two target lands.", "Steppe", "Waste"),
        OWN_UPKEEP,
        "Steppe tapped",
    ),
    (
        cast(MOONGLOVE, "Bear"),
        then("Destroy target creature.", "Golem"),
        attack(Bear="B"),
        block(Ogre="Bear"),
        FIGHT,
        "Golem in graveyard; Bear in graveyard; Ogre in graveyard; B at 18",
    ),
    (
        has("{0}: You gain 1 life.\n{0}: Add {G}.", by="B"),
        has("{0}: You gain 5 life.", name="Other"),
        aura(BRACERS, "Hero"),
        use(name="Other"),
        "Aura under A, on Hero; A at 25",
        use(by="B"),
        "A at 26; B at 21",
    ),
    (
        WURM,
        has("{T}: Add {C}.\n{1}, {T}: Scry 1.", "Land", name="Tower", by="B"),
        refused(aimed("Spell", "Bog")),
        aimed("Spell", "Tower"),
        "Tower in graveyard",
    ),
)
def test_watched_permanents(case):
    check_everywhere(case)


def test_a_manual_mana_ability_is_still_a_mana_ability():
    well = has("{T}: Add one mana of any flavor.", "Land", name="Well", by="B")
    tower = has("{1}, {T}: Polish the bell.", "Land", name="Tower", by="B")
    g = table(WURM, well, tower, manual=True)
    refused(aimed("Spell", "Well"))(g)
    aimed("Spell", "Tower")(g)
    assert [g.name_of(card) for card in g.game.player(1).graveyard].count("Tower") == 1
