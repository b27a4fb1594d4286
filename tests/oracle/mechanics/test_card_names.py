from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    play,
    refused,
    respond,
    use,
)

BAN = "As ~ enters, choose a nonland card name.\nSpells with the chosen name can't be cast."
JAM = (
    "As ~ enters, choose a card name.\n"
    "Activated abilities of sources with the chosen name can't be activated."
)
LAMP = has("{0}: You gain 1 life.", "Artifact", name="Lamp")


def chosen(name):
    return holds(lambda g: g.game.obj(g.find("Hero", g.game.state.battlefield)).chosen == name)


@cases(
    (
        enters(BAN, "Cub"),
        refused(play("Cub")),
        play("Trick"),
        "Hero under A; Trick in graveyard; A taps a land",
    ),
    (enters(BAN, "Another name…", "reply"), refused(respond("You gain 1 life.")), "Hero under A"),
    (enters(BAN, "Another name…", "**@Imp** <#1>"), chosen("Imp 1")),
    (LAMP, enters(JAM, "Lamp"), refused(use(name="Lamp")), "Hero under A"),
    (LAMP, enters(JAM, "Ogre"), use(name="Lamp"), "Hero under A; A at 21"),
    (  # a land could not have been named
        cast(
            "Choose a nonland card name. Destroy each permanent with the chosen name.",
            "Another name…",
            "Bog",
        ),
        "",
    ),
    (
        cast("Choose a card name. Destroy each permanent with the chosen name.", "Bog"),
        "Bog in graveyard",
    ),
    (  # another player's hand is not on offer, so the first name is taken instead
        enters(BAN, "Imp"),
        chosen("Ogre"),
    ),
)
def test_a_chosen_name(case):
    check_everywhere(case)
