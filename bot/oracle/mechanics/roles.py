"""Role tokens (CR 111.10j-r). A permanent keeps one from each player: see `state_based`."""

from bot.cards.card import Face
from bot.engine.effects.tokens import CreateToken
from bot.oracle.grammar.tokens import plain
from bot.oracle.marks import SUBJECT

_ROLES = {
    "Cursed": "has base power and toughness 1/1.",
    "Monster": "gets +1/+1 and has trample.",
    "Royal": "gets +1/+1 and has ward {1}.",
    "Sorcerer": 'gets +1/+1 and has "Whenever this creature attacks, scry 1."',
    "Virtuous": "gets +1/+1 for each enchantment you control.",
    "Wicked": (
        "gets +1/+1.\nWhen this token is put into a graveyard from the battlefield, "
        "each opponent loses 1 life."
    ),
    "Young Hero": (
        'has "Whenever this creature attacks, if its toughness is 3 or less, '
        'put a +1/+1 counter on it."'
    ),
}

for _name, _text in _ROLES.items():
    _face = Face(
        _name,
        types=("Enchantment",),
        subtypes=("Aura", "Role"),
        text=f"Enchant creature\nEnchanted creature {_text}",
    )
    plain.means(f"{_name.lower()} role token(s)", CreateToken(_face, who=SUBJECT))
