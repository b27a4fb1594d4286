"""Every keyword, predefined token and layout of the Comprehensive Rules plays itself.

Each heading has one sample here. What they do is tested with their mechanics.
"""

import re

import pytest
from msgspec import structs

from bot.cards.card import Card
from bot.oracle import manual_abilities
from tests.oracle.table import cast, check_everywhere, holds
from tests.support.cards import MTGJSON
from tests.support.made_up import card, creature, instant, sorcery, two_faced

EXEMPT = {
    "Planeswalk": "Planechase",
    "Set in Motion": "Archenemy",
    "Abandon": "Archenemy",
    "Hidden Agenda": "Conspiracy Draft",
    "Assemble": "joke sets",
    "Open an Attraction": "joke sets",
    "Roll to Visit Your Attractions": "joke sets",
    "Space Sculptor": "joke sets",
    "Visit": "joke sets",
}

# CR 701, as what a creature's ability does.
ACTIONS = {
    "Activate": "Until end of turn, activated abilities of artifacts can't be activated.",
    "Attach": "Attach target Equipment you control to target creature.",
    "Behold": "You may behold a Dragon. If you do, draw a card.",
    "Cast": "You may cast a spell from your hand without paying its mana cost.",
    "Counter": "Counter target spell.",
    "Create": "Create a 1/1 white Soldier creature token.",
    "Destroy": "Destroy target land.",
    "Discard": "Discard a card.",
    "Double": "Double target creature's power until end of turn.",
    "Triple": "Triple target creature's power and toughness until end of turn.",
    "Exchange": "Exchange control of two target creatures.",
    "Exile": "Exile target land.",
    "Fight": "~ fights another target creature.",
    "Goad": "Goad target creature.",
    "Investigate": "Investigate.",
    "Mill": "Mill two cards.",
    "Play": "Exile the top card of your library. You may play it this turn.",
    "Regenerate": "Regenerate ~.",
    "Reveal": "Target player reveals their hand.",
    "Sacrifice": "Sacrifice a land.",
    "Scry": "Scry 2.",
    "Search": "Search your library for a card, put it into your hand, then shuffle.",
    "Shuffle": "Shuffle your graveyard into your library.",
    "Surveil": "Surveil 2.",
    "Tap and Untap": "You may tap or untap target permanent.",
    "Transform": "Transform ~.",
    "Convert": "Convert ~.",
    "Fateseal": "Fateseal 2.",
    "Clash": "Clash with an opponent. If you win, draw a card.",
    "Proliferate": "Proliferate.",
    "Detain": "Detain target creature.",
    "Populate": "Populate.",
    "Monstrosity": "Monstrosity 3.",
    "Vote": "Starting with you, each player votes for rest or war. "
    "If rest gets more votes, draw a card. "
    "If war gets more votes or the vote is tied, each opponent loses 2 life.",
    "Bolster": "Bolster 2.",
    "Manifest": "Manifest the top card of your library.",
    "Support": "Support 2.",
    "Meld": "If you both own and control ~ and a creature named Trunk, exile them, "
    "then meld them into Colossus.",
    "Explore": "~ explores.",
    "Adapt": "Adapt 2.",
    "Amass": "Amass Orcs 2.",
    "Learn": "Learn.",
    "Venture into the Dungeon": "Venture into the dungeon.",
    "Connive": "~ connives.",
    "Incubate": "Incubate 2.",
    "The Ring Tempts You": "The Ring tempts you.",
    "Face a Villainous Choice": "Each opponent faces a villainous choice — "
    "That player loses 2 life, or you draw a card.",
    "Time Travel": "Time travel.",
    "Discover": "Discover 3.",
    "Cloak": "Cloak the top card of your library.",
    "Collect Evidence": "You may collect evidence 4. If you do, draw a card.",
    "Suspect": "Suspect target creature.",
    "Forage": "You may forage. If you do, draw a card.",
    "Manifest Dread": "Manifest dread.",
    "Endure": "~ endures 2.",
    "Harness": "Harness ~.",
    "Airbend": "Airbend target creature.",
    "Earthbend": "Earthbend 2.",
    "Waterbend": "You may waterbend {2}. If you do, draw a card.",
    "Blight": "Blight 1.",
    "Heal": "All damage already dealt to target creature is healed.",
}

# CR 702: by what the keyword is printed on, and by what follows it.
PLAIN = {
    ("Creature — Beast", ""): """Deathtouch, Defender, Double Strike, First Strike, Flash, Flying,
        Haste, Hexproof, Indestructible, Intimidate, Lifelink, Reach, Shroud, Trample, Vigilance,
        Banding, Flanking, Phasing, Shadow, Horsemanship, Fear, Provoke, Sunburst, Changeling,
        Persist, Wither, Exalted, Infect, Battle Cry, Undying, Soulbond, Unleash, Evolve, Extort,
        Dethrone, Prowess, Exploit, Menace, Devoid, Ingest, Myriad, Skulk, Melee, Partner, Ascend,
        Mentor, Riot, Decayed, Training, Enlist, Start Your Engines!, Increment""",
    ("Creature — Beast", " 2"): """Rampage, Fading, Amplify, Modular, Bushido, Soulshift, Dredge,
        Bloodthirst, Graft, Vanishing, Absorb, Frenzy, Poisonous, Hideaway, Devour, Annihilator,
        Renown, Fabricate, Afflict, Afterlife, Toxic, Saddle, Mobilize, Firebending""",
    ("Creature — Beast", " {2}"): """Ward, Cumulative Upkeep, Cycling, Echo, Kicker, Madness, Morph,
        Ninjutsu, Transfigure, Evoke, Prowl, Unearth, Level Up, Scavenge, Outlast, Dash, Emerge,
        Embalm, Eternalize, Mutate, Encore, Foretell, Blitz, Squad, Disguise, Plot, Offspring, Warp,
        Mayhem, Web-slinging, Sneak""",
    ("Sorcery", ""): """Storm, Epic, Convoke, Split Second, Delve, Gravestorm, Conspire, Retrace,
        Cascade, Rebound, Cipher, Undaunted, Improvise, Assist, Jump-Start, Demonstrate, Bargain,
        Paradigm""",
    ("Sorcery", " 2"): "Ripple, Casualty, Teamwork",
    ("Sorcery", " {2}"): """Buyback, Flashback, Transmute, Replicate, Recover, Miracle, Surge,
        Spectacle, Freerunning, Harmonize""",
    ("Artifact — Equipment", ""): "Living Weapon, For Mirrodin!, Job Select",
    ("Artifact — Equipment", " {2}"): "Equip, Reconfigure",
    ("Artifact — Fortification", " {2}"): "Fortify",
    ("Artifact — Vehicle", ""): "Living Metal",
    ("Artifact — Vehicle", " 2"): "Crew",
}

GAIN = "You gain 1 life."
MODES = f"\n• {GAIN}\n• Draw a card."
BACK = creature("Back", cost="")


def beast(text, cost="{3}"):
    return creature("Sample", text=text, cost=cost)


def spell(text):
    return sorcery("Sample", text, "{3}")


def permanent(line, text, size=""):
    return card("Sample", "{3}", line, text, size)


def plain(heading, line, rest):
    words = heading.capitalize() + rest
    if line == "Sorcery":
        return spell(f"{GAIN}\n{words}")
    return permanent(line, words, "2/2" if re.search("Beast|Vehicle", line) else "")


SAMPLES = {
    **{
        heading: beast(f"{{T}}: {text}".replace("~", "Sample")) for heading, text in ACTIONS.items()
    },
    **{
        heading: plain(heading, *form)
        for form, headings in PLAIN.items()
        for heading in re.split(r",\s+", headings)
    },
    "Exert": beast("You may exert Sample as it attacks. When you do, you gain 1 life."),
    "Enchant": permanent("Enchantment — Aura", "Enchant creature"),
    "Landwalk": beast("Swampwalk"),
    "Protection": beast("Protection from red"),
    "Affinity": beast("Affinity for artifacts"),
    "Entwine": spell(f"Choose one —{MODES}\nEntwine {{2}}"),
    "Splice": spell(f"{GAIN}\nSplice onto Arcane {{2}}"),
    "Offering": beast("Goblin offering"),
    "Haunt": beast("Haunt\nWhen Sample enters or the creature it haunts dies, you gain 1 life."),
    "Forecast": beast(f"Forecast — {{2}}, Reveal Sample from your hand: {GAIN}"),
    "Suspend": beast("Suspend 2—{1}"),
    "Aura Swap": permanent("Enchantment — Aura", "Enchant creature\nAura swap {2}"),
    "Champion": beast("Champion a creature"),
    "Reinforce": beast("Reinforce 2—{1}"),
    "Umbra Armor": permanent("Enchantment — Aura", "Enchant creature\nUmbra armor"),
    "Overload": spell("Tap target creature.\nOverload {5}"),
    "Fuse": two_faced("split", *(instant(half, f"{GAIN}\nFuse") for half in ("Up", "Down"))),
    "Bestow": permanent("Enchantment Creature — Nymph", "Bestow {5}", "2/2"),
    "Tribute": beast("Tribute 2\nWhen Sample enters, if tribute wasn't paid, you gain 1 life."),
    "Awaken": spell(f"{GAIN}\nAwaken 2—{{5}}"),
    "Escalate": spell(f"Escalate {{1}}\nChoose one or both —{MODES}"),
    "Aftermath": two_faced("aftermath", spell(GAIN), sorcery("Later", f"Aftermath\n{GAIN}")),
    "Escape": beast("Escape—{2}, Exile two other cards from your graveyard."),
    "Companion": beast("Companion — Each card in your starting deck has an even mana value."),
    "Boast": beast(f"Boast — {{1}}: {GAIN}"),
    "Daybound and Nightbound": two_faced(
        "transform", beast("Daybound"), creature("Back", text="Nightbound", cost="")
    ),
    "Disturb": two_faced("transform", beast("Disturb {2}"), BACK),
    "Cleave": spell("Cleave {5}\nDestroy target [attacking] creature."),
    "Compleated": permanent("Planeswalker — Jace", "Compleated", "4"),
    "Read Ahead": permanent("Enchantment — Saga", f"Read ahead\nI — {GAIN}\nII — {GAIN}"),
    "Ravenous": beast("Ravenous", "{X}{G}"),
    "Prototype": permanent("Artifact Creature — Golem", "Prototype {1}{R} — 1/1", "5/5"),
    "More Than Meets the Eye": two_faced("transform", beast("More Than Meets the Eye {2}"), BACK),
    "Backup": beast("Backup 1\nFlying"),
    "Craft": two_faced("transform", permanent("Artifact", "Craft with artifact {2}"), BACK),
    "Solved": permanent(
        "Enchantment — Case", f"To solve — You control a creature.\nSolved — {{T}}: {GAIN}"
    ),
    "Spree": spell(f"Spree\n+ {{1}} — {GAIN}\n+ {{2}} — Draw a card."),
    "Gift": spell(f"Gift a card\n{GAIN}"),
    "Impending": permanent("Enchantment Creature — Avatar", "Impending 4—{2}", "5/5"),
    "Exhaust": beast(f"Exhaust — {{1}}: {GAIN}"),
    "Max Speed": beast("Max speed — Sample has flying."),
    "Tiered": spell(f"Tiered\n• Cure — {{0}} — {GAIN}\n• Cura — {{2}} — Draw a card."),
    "Station": permanent("Artifact — Spacecraft", "Station\n3+ | Flying", "5/5"),
    "∞ (Infinity)": permanent("Artifact", "∞ — At the beginning of your upkeep, draw a card."),
    "Power-up": beast("Power-up — {5}: Put a +1/+1 counter on Sample."),
}

ROOM = permanent("Enchantment — Room", "When you unlock this door, you gain 1 life.")
SIEGE = structs.replace(permanent("Battle — Siege", "").front, defense="3")
LAYOUTS = {
    "adventure": two_faced(
        "adventure", beast(""), card("Trip", "{1}", "Sorcery — Adventure", GAIN)
    ),
    "battle": Card("Sample // Back", (SIEGE, BACK.front), "transform"),
    "case": structs.replace(SAMPLES["Solved"], layout="case"),
    "class": structs.replace(
        permanent("Enchantment — Class", f"{{1}}: Level 2\n{{T}}: {GAIN}"), layout="class"
    ),
    "flip": two_faced("flip", beast("{T}: Flip Sample."), BACK),
    "leveler": structs.replace(beast("Level up {1}\nLEVEL 1+\n3/3\nFlying"), layout="leveler"),
    "meld": two_faced("meld", SAMPLES["Meld"], creature("Colossus", cost="")),
    "modal_dfc": two_faced("modal_dfc", beast(""), card("Field", "", "Land", "{T}: Add {W}.")),
    "mutate": structs.replace(SAMPLES["Mutate"], layout="mutate"),
    "omen": two_faced("adventure", beast(""), card("Sign", "{1}", "Sorcery — Omen", GAIN)),
    "prepare": two_faced("prepare", beast("Sample enters prepared."), sorcery("Lesson", GAIN)),
    "prototype": structs.replace(SAMPLES["Prototype"], layout="prototype"),
    "room": two_faced("split", ROOM, ROOM),
    "saga": structs.replace(SAMPLES["Read Ahead"], layout="saga"),
    "station": SAMPLES["Station"],
}

# CR 111.10, each with the types that it has there.
TOKENS = {
    **{
        name: f"Artifact — {name}"
        for name in "Treasure Food Gold Clue Blood Powerstone Incubator Map Junk Lander Mutagen "
        "Vibranium".split()
    },
    **{
        f"{name} Role": "Enchantment — Aura Role"
        for name in ("Cursed", "Monster", "Royal", "Sorcerer", "Virtuous", "Wicked", "Young Hero")
    },
    "Shard": "Enchantment — Shard",
    "Walker": "Creature — Zombie",
}


@pytest.mark.parametrize("samples", [SAMPLES, LAYOUTS], ids=["keywords", "layouts"])
def test_each_sample_is_automatic(samples):
    unread = {heading: manual_abilities(sample) for heading, sample in samples.items()}
    assert {heading: texts for heading, texts in unread.items() if texts} == {}


@pytest.mark.parametrize("name", TOKENS)
def test_each_predefined_token_is_made_and_is_automatic(name):
    def made(g):
        (token,) = (t for t in g.game.state.battlefield if g.game.obj(t).kind == "token")
        printed = g.game.card(g.game.obj(token).card)
        return printed.front.type_line == TOKENS[name] and not manual_abilities(printed)

    host = " attached to target creature" * name.endswith("Role")
    text = "Incubate 1." if name == "Incubator" else f"Create a {name} token{host}."
    check_everywhere((cast(text), holds(made)))


def test_the_samples_are_those_of_the_rules():
    path = MTGJSON and MTGJSON.parent / "CompRules.txt"
    if not (path and path.is_file()):
        pytest.skip("needs CompRules.txt beside the folder that CHIEFTAINS_MTGJSON names")
    rules = path.read_text(encoding="utf-8")
    headings = re.findall(r"^70[12]\.(?!1\.)\d+\. (.+?)\s*$", rules, re.MULTILINE)
    assert sorted(headings) == sorted([*SAMPLES, *EXEMPT])
    assert sorted(re.findall(r"^111\.10\w An? (.+?) token is", rules, re.MULTILINE)) == sorted(
        TOKENS
    )
