"""What "other" and "another" leave out."""

from itertools import pairwise

from bot.engine.words.abilities import Spell
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy
from bot.engine.words.groups import Among, Union
from bot.engine.words.node import Amount, Group, Things
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    CURRENT,
    THIS,
    YOU,
    Both,
    Each,
    ExiledWith,
)
from bot.engine.words.triggers import Trigger
from bot.oracle.antecedents import (
    Path,
    Unbound,
    could_overlap,
)
from bot.oracle.marks import Pronoun, Said
from bot.oracle.mentions import Mention, nouns_of
from bot.oracle.referents import Referents


def left_out_by_other(within: Referents, before: list[Mention], path: Path) -> Things:
    """ "Other" than what was singled out before it, or else than the source."""
    group = next(node for node in reversed(path) if isinstance(node, Group))
    nouns = nouns_of(group)
    wanted = next((noun for noun in ("permanent", "player", "spell") if noun in nouns), "card")
    # "Any other target" is other than the source, and may be its controller.
    mixed = any(isinstance(node, Union) for node in path)
    itself = YOU if wanted == "player" and not mixed else THIS
    if any(isinstance(node, Trigger) for node in path):
        return itself
    for node, inner in pairwise(path):  # "each creature gets +1/+1 for each other …"
        if isinstance(node, Modify) and isinstance(node.what, Each) and isinstance(inner, Amount):
            return CURRENT
    alike = [
        m
        for m in before
        if wanted in m.nouns and not m.incidental and could_overlap(m.nouns, nouns)
    ]
    said = [m for m in alike if not m.in_trigger]
    if mixed and wanted == "player" and not said:
        return THIS  # "another target permanent or opponent" spares no player
    named = [m for m in said if _singles_out(within, m, nouns, path)]
    if named and (within.setting.is_spell or "self" not in said[-1].nouns):
        targets = {m.at: m for m in named if isinstance(m.node, Target)}
        if len(targets) > 1 and named[-1].at in targets:  # other than all of them
            each = (within.refer(m, Pronoun(0, "them"), path) for m in targets.values())
            return Both(tuple(each))
        return within.refer(named[-1], Pronoun(0, "them"), path)
    subjects = [m for m in alike if m.in_trigger and "self" not in m.nouns]
    if subjects and wanted != "spell":
        if wanted == "permanent" and within.setting.is_creature:
            raise Unbound  # other than the source, or than the one that triggered it?
        return within.refer(subjects[-1], Pronoun(0, "them"), path)
    if wanted == "permanent" and isinstance(within.ability, Spell):
        if done := [m for m in before if m.verb in ("return", "create") and m.things]:
            return within.refer(done[-1], Pronoun(0, "them"), path)
        raise Unbound  # a spell is not among the permanents, so it must mean something else
    if wanted == "permanent" and not _might_be_among(within, group):
        earlier = [m for m in before if "creature" in m.nouns & nouns and not m.plural]
        if earlier := [m for m in earlier if "self" not in m.nouns]:
            return within.refer(earlier[-1], Pronoun(0, "them"), path)
    if isinstance(group, Among) and itself == THIS and ExiledWith() in group.walk():
        raise Unbound  # other than those that it has just exiled
    if wanted == "player" and any(m.plural and m.things != YOU for m in said):
        raise Unbound  # other than those players, and not than you
    return itself


def _might_be_among(within: Referents, creatures: Group) -> bool:
    """Whether the source could be one of them. If not, "other" is about something else."""
    keepers = [part.who for part in creatures.children() if isinstance(part, ControlledBy)]
    return within.setting.is_creature and all(who == YOU for who in keepers)


def _singles_out(within: Referents, mention: Mention, nouns: set[str], path: Path) -> bool:
    if isinstance(mention.node, Target):
        # On a permanent, "other" is the source unless the two stand side by side.
        effect = next((node for node in reversed(path) if isinstance(node, Effect)), None)
        beside = effect is not None and mention.node in effect.walk()
        is_target = any(isinstance(node, Target) for node in path)
        counted = any(isinstance(node, Amount) for node in path)
        return not within.setting.is_creature or is_target or (beside and not counted)
    enchanted = isinstance(mention.node, Said) and "self" not in mention.nouns
    made = mention.verb == "create" and "token" in nouns
    return enchanted or made or mention.verb in ("choose", "sacrifice")
