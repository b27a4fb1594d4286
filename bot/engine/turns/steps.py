"""The steps that every format has (CR 500-514)."""

from typing import ClassVar

from bot.engine.actions.operations import add_counters, set_tapped, settle_control
from bot.engine.actions.phasing import phase_in_and_out
from bot.engine.actions.zones import move
from bot.engine.asking import choose
from bot.engine.characteristics.designations import lapse
from bot.engine.combat import attacking, blocking, combat_damage
from bot.engine.format import Step
from bot.engine.prompts import Ask
from bot.engine.shortcuts import early_answers
from bot.engine.state import Combat, Lasting, Slot
from bot.engine.turns import daytime
from bot.engine.turns.state_based import check_state
from bot.engine.turns.turn import end_effects
from bot.engine.words.statics import Rule
from bot.engine.world import World

HAND_SIZE = 7


class Untap(Step):
    title, phase = "Untap", "untap"

    async def begin(self, g: World) -> None:
        seats = g.step_players()
        end_effects(g, lambda lasting: _ends_as_it_untaps(g, lasting, seats))
        phase_in_and_out(g, seats)
        await daytime.new_turn(g)

    async def finish(self, g: World) -> bool:
        untapping: list[int] = []
        for seat in g.step_players():
            own = g.controlled_by(seat)
            due = [t for t in own if g.obj(t).tapped and not g.obj(t).frozen]
            due = [thing for thing in due if not g.ruled(thing, "doesn't untap", seat)]
            optional = [thing for thing in due if g.ruled(thing, "may stay tapped")]
            kept = await choose(g, seat, optional, 0, len(optional), "keep tapped")
            untapping += await _within_limits(g, seat, [t for t in due if t not in kept])
            for thing in own:
                g.obj(thing).frozen = False
        if served := [lasting for lasting in g.state.lasting if _was_for_this_step(g, lasting)]:
            g.state.lasting = [lasting for lasting in g.state.lasting if lasting not in served]
            g.touch()
        await set_tapped(g, untapping, False, "step")
        return False


def _ends_as_it_untaps(g: World, lasting: Lasting, seats: list[int]) -> bool:
    return lasting.until == "its controller's next untap step" and any(
        g.controller(thing) in seats for thing in lasting.things
    )


async def _within_limits(g: World, seat: int, due: list[int]) -> list[int]:
    for rule, scope in g.rules(seat, "untaps at most"):
        limited = [t for t in due if rule.against and rule.against.includes(g, t, scope)]
        if len(limited) > rule.amount:
            picked = await choose(g, seat, limited, rule.amount, rule.amount, "untap")
            due = [thing for thing in due if thing in picked or thing not in limited]
    return due


def _was_for_this_step(g: World, lasting: Lasting) -> bool:
    rule = g.node(lasting.node) if lasting.until == "next untap step" else None
    whose = rule.against.find(g, lasting.scope) if isinstance(rule, Rule) and rule.against else []
    return any(seat in whose for seat in g.step_players())


class Upkeep(Step):
    title, phase = "Upkeep", "upkeep"

    async def begin(self, g: World) -> None:
        def is_over(lasting: Lasting) -> bool:
            seat = lasting.scope.you
            return lasting.until == "your next upkeep" and (
                seat in g.step_players() or not g.exists(seat)
            )

        end_effects(g, is_over)


class FirstMain(Step):
    title, phase = "Main 1", "main1"

    async def begin(self, g: World) -> None:
        own = [thing for seat in g.step_players() for thing in g.controlled_by(seat)]
        await add_counters(
            g, [thing for thing in own if "Saga" in g.traits(thing).subtypes], "lore", 1
        )


class SecondMain(Step):
    title, phase = "Main 2", "main2"


class BeginCombat(Step):
    title, phase = "Combat", "combat"

    async def begin(self, g: World) -> None:
        g.state.combat = Combat(began=len(g.state.history))


class _Declaration(Step):
    declares: ClassVar = True

    def question(self, g: World, seat: int) -> Ask | None:
        raise NotImplementedError

    async def begin(self, g: World) -> None:
        seat = g.state.slot.seat
        if seat is not None and g.state.combat and early_answers.is_due(g, seat):
            early_answers.take(g, seat, self.question(g, seat))

    def questions(self, g: World) -> list[Ask]:
        seat = g.state.slot.seat
        if seat is None or seat in g.state.recorded or not g.exists(seat) or not g.state.combat:
            return []
        ask = self.question(g, seat)
        return [ask] if ask else []


class DeclareAttackers(_Declaration):
    title, phase = "Attacks", "attack"

    def question(self, g: World, seat: int) -> Ask | None:
        ask = attacking.question(g, seat)
        skips = ask and g.player(seat).ended_turn and not ask.prompt.default
        return None if skips else ask

    async def finish(self, g: World) -> bool:
        attacked = any([await attacking.declare(g, *answer) for answer in g.state.recorded.items()])
        # After the last declaration, priority comes in the next slot.
        return attacked and g.state.agenda[1].step == "attack"


class DeclareBlockers(_Declaration):
    title, phase = "Blocks", "block"

    def question(self, g: World, seat: int) -> Ask | None:
        return blocking.question(g, seat)

    def questions(self, g: World) -> list[Ask]:
        asks = super().questions(g)
        return early_answers.blocks_to_ask(g, asks[0]) if asks else []

    def noted(self, g: World, seat: int) -> None:
        if seat != g.state.slot.seat:
            early_answers.keep(g, g, seat, "block", g.state.recorded.pop(seat))

    async def finish(self, g: World) -> bool:
        for answer in g.state.recorded.items():
            await blocking.declare(g, *answer)
        return False


class _WithAttackers(Step):
    def skipped(self, g: World) -> bool:
        """CR 508.8."""
        combat = g.state.combat
        return not combat or not (combat.attacks or combat.blocking or g.state.triggered)


class AfterAttacks(_WithAttackers):
    title, phase = "Attacks", "attack"


class AfterBlocks(_WithAttackers):
    title, phase = "Blocks", "block"

    async def begin(self, g: World) -> None:
        blocking.announce(g)


class FirstStrikeDamage(Step):
    title, phase = "First-strike damage", "damage"

    def skipped(self, g: World) -> bool:
        return not g.state.combat or not combat_damage.first_strikers(g, g.state.combat)

    async def begin(self, g: World) -> None:
        await combat_damage.deal(g, first=True)


class CombatDamage(_WithAttackers):
    title, phase = "Combat damage", "damage"

    async def begin(self, g: World) -> None:
        await combat_damage.deal(g, first=False)


class EndCombat(Step):
    title, phase = "End of combat", "damage"


class End(Step):
    title, phase = "End step", "end"

    async def begin(self, g: World) -> None:
        ending = [("your next end step", seat) for seat in g.step_players()]
        kept = [one for one in g.state.lasting if (one.until, one.scope.you) not in ending]
        if len(kept) < len(g.state.lasting):
            g.state.lasting = kept
            g.touch()


def _hand_size(g: World, seat: int) -> int:
    """CR 402.2, 613.11: in the order in which the effects came."""
    size = HAND_SIZE
    rules = [*g.rules(seat, "hand size is"), *g.rules(seat, "hand size changes by")]
    for rule, _ in sorted(rules, key=lambda found: g.obj(found[1].source).stamp):
        size = rule.amount if rule.name == "hand size is" else size + rule.amount
    return max(size, 0)


class Cleanup(Step):
    title, phase = "Clean-up", "cleanup"

    async def finish(self, g: World) -> bool:
        state = g.state
        discards: list[int] = []
        for seat in g.step_players():
            hand = list(g.player(seat).hand)
            extra = len(hand) - _hand_size(g, seat)
            if extra > 0 and not g.ruled(seat, "no maximum hand size"):
                text = f"You hold {len(hand)} cards: discard {extra}."
                discards += await choose(g, seat, hand, extra, extra, "discard", "harm", text=text)
        await move(g, discards, "graveyard", "discard")
        permanents = list(map(state.objects.__getitem__, state.battlefield))
        for obj in permanents:
            if obj.damage or obj.regenerations:
                obj.damage, obj.regenerations = 0, 0
        designated = [obj.id for obj in permanents if obj.marks or obj.values]
        lapse(g, [*designated, *g.in_succession()], "end of turn")
        end_effects(g, lambda lasting: _ends_with_the_turn(g, lasting))
        if state.delayed:  # one may be waiting for a borrowed permanent to go home this turn
            settle_control(g)
        state.delayed = [delayed for delayed in state.delayed if not delayed.this_turn]
        g.touch_status(())
        again = await check_state(g) or bool(state.triggered)  # CR 514.3a
        if again:
            state.agenda.append(Slot("cleanup"))
        return again


def _ends_with_the_turn(g: World, lasting: Lasting) -> bool:
    if lasting.until == "end of your next turn":
        return lasting.scope.you == g.state.active and lasting.turn < g.state.turn
    return lasting.until in ("end of turn", "end of combat")


STEPS: dict[str, Step] = {
    "untap": Untap(),
    "upkeep": Upkeep(),
    "main1": FirstMain(),
    "begin combat": BeginCombat(),
    "attack": DeclareAttackers(),
    "attacked": AfterAttacks(),
    "block": DeclareBlockers(),
    "blocked": AfterBlocks(),
    "first strike": FirstStrikeDamage(),
    "damage": CombatDamage(),
    "end combat": EndCombat(),
    "main2": SecondMain(),
    "end": End(),
    "cleanup": Cleanup(),
}


def current_step(g: World) -> Step:
    name = g.state.slot.step
    return STEPS.get(name) or g.format.turns.steps[name]
