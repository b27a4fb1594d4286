"""The phrases of Magic's rules text, by topic. Importing a module adds its phrases to `rules`."""

from bot.oracle.grammar import (  # noqa: F401
    abilities,
    amounts,
    cards,
    conditions,
    costs,
    damage,
    keywords,
    nouns,
    permanents,
    players,
    references,
    sentences,
    spells,
    statics,
    tokens,
    traits,
    triggers,
)
