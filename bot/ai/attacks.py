"""Declaring attackers and moving creatures: what an attack wins, less what it leaves open."""

from statistics import fmean

from bot.ai.combat import Clash, Fighter, assault, can_block, clash, fighter, pairings
from bot.ai.mechanic_values import defeating
from bot.ai.position import Position, may_attack, pain, ready
from bot.engine.prompts import Prompt
from bot.engine.state import is_seat
from bot.engine.views import CardView

Plan = dict[int, int]  # creature to target

_ARMY = 12  # with more creatures than this, they are weighed in squads
_BOLDNESS = 1.0  # what damage dealt is worth, against the same damage taken
_PATIENCE = 9  # turns of one's own before boldness starts to grow
_TOGETHER = frozenset(
    (
        "attacks only in company",
        "attacks only alone",
        "attacks within a limit",
        "attacks along with",
    )
)


def declare(board: Position, prompt: Prompt, boldness: float = _BOLDNESS) -> list[int]:
    places = {(o.kind, o.thing, o.target): at for at, o in enumerate(prompt.options)}
    targets: dict[int, list[int]] = {}
    marches: dict[int, list[int]] = {}
    for option in prompt.options:
        if option.thing is not None and option.target is not None:
            table = targets if option.kind == "attack" else marches
            table.setdefault(option.thing, []).append(option.target)
    forced = {prompt.options[at].thing for at in prompt.default}
    plan = Council(board, targets, boldness).best([one for one in targets if one in forced])
    if any(not _TOGETHER.isdisjoint(board.cards[creature].rules) for creature in targets):
        if prompt.default:
            return list(prompt.default)
        plan = _surely_allowed(board, plan, targets)
    if len(plan) == 1 and "can't attack alone" in board.cards[next(iter(plan))].rules:
        return list(prompt.default)
    picks = [places["attack", creature, target] for creature, target in plan.items()]
    for creature, ways in marches.items():
        if creature not in plan and (creature not in targets or creature in forced):
            to = min(ways, key=lambda seat: _front(board, seat))
            if creature in forced or _front(board, to) < _front(
                board, board.cards[creature].territory
            ):
                picks.append(places["march", creature, to])
    return picks


def _surely_allowed(board: Position, plan: Plan, targets: dict[int, list[int]]) -> Plan:
    """A view names the rules about attacking together, but not their terms."""

    def under(name: str) -> list[int]:
        return [creature for creature in targets if name in board.cards[creature].rules]

    awkward = under("attacks only in company") + under("attacks only alone") * (len(plan) > 1)
    plan = {creature: target for creature, target in plan.items() if creature not in awkward}
    if plan and under("attacks within a limit"):
        best = max(plan, key=lambda creature: board.cards[creature].power or 0)
        plan = {best: plan[best]}
    if plan and (followers := [one for one in under("attacks along with") if one not in plan]):
        if any(under(name) for name in _TOGETHER - {"attacks along with"}):
            return {}
        aim = next(iter(plan.values()))
        plan |= {one: aim if aim in targets[one] else targets[one][0] for one in followers}
    return plan


def _front(board: Position, territory: int) -> tuple[int, int]:
    """How many seats from an enemy it is, and then the life of the weakest that near."""
    seats = [seat.seat for seat in board.living]
    apart = [(abs(seats.index(territory) - seats.index(e.seat)), e.life) for e in board.enemies]
    return min((min(gap, len(seats) - gap), life) for gap, life in apart)


class Council:
    """Weighs plans of attack. `targets` says what each creature may attack."""

    def __init__(
        self, board: Position, targets: dict[int, list[int]], boldness: float = _BOLDNESS
    ) -> None:
        self.board, self.targets = board, targets
        view = board.view
        self.fighters = {card.id: fighter(board, card) for card in board.creatures}
        rounds = view.turn if view.shared_turns else view.turn / len(view.seats)
        # A standoff bores everyone, so damage counts for more as the game goes on.
        self.boldness = boldness + 0.2 * max(rounds - _PATIENCE, 0)
        self.guards = {
            seat.seat: [
                self.fighters[card.id]
                for card in board.creatures
                if card.territory == seat.seat and not card.tapped
            ]
            for seat in board.living
        }
        self.kinds = {seat: {one.kind() for one in guards} for seat, guards in self.guards.items()}
        self.standing = self._standing()
        self.incoming = [c for c in board.creatures if c.attacking == board.seat]
        self.lurking = self._lurking()
        self._gains: dict[tuple[int, tuple[int, ...]], tuple[float, bool]] = {}
        self._risks: dict[tuple[tuple[int, ...], int], float] = {}

    def _standing(self) -> dict[int, float]:
        """Damage to whoever is ahead counts for more, so that nobody weak is hounded."""
        strengths = {
            enemy.seat: 5
            + enemy.life / 2
            + sum(self.fighters[c.id].worth for c in enemy.battlefield if c.id in self.fighters)
            for enemy in self.board.enemies
        }
        usual = max(fmean(strengths.values()), 1)
        return {
            seat: max(0.3 + 0.7 * strength / usual, 0.3) for seat, strength in strengths.items()
        }

    def _lurking(self) -> dict[int, list[CardView]]:
        """By enemy, the creatures that may yet attack us before ours untap."""
        board, view = self.board, self.board.view
        near = {seat.seat for seat in board.neighbours(board.seat)}

        def order(seat: int) -> int:
            return (seat - view.active) % len(view.seats)

        return {
            enemy.seat: [
                card
                for card in enemy.battlefield
                if (ready(card) if view.shared_turns else may_attack(card))
                and (card.territory in near or not board.has_territories)
            ]
            for enemy in board.enemies
            if not view.shared_turns or order(enemy.seat) > order(board.seat)
        }

    def best(self, forced: list[int]) -> Plan:
        base: Plan = {}
        for creature in self.board.affordable(forced):
            base = max(({**base, creature: t} for t in self.targets[creature]), key=self.score)
        for creature in forced[len(base) :]:
            aim, able = base[forced[0]], self.targets[creature]
            base[creature] = aim if aim in able else able[0]
        free = [one for one in self.targets if one not in base and self.fighters[one].power]
        plans = [base]
        stride = 1 + len(free) ** 2 // _ARMY**2
        for target in dict.fromkeys(t for one in free for t in self.targets[one]):
            keenest = sorted(
                (one for one in free if target in self.targets[one]),
                key=lambda one: self._keenness(self.fighters[one], target),
            )
            counts = range(len(keenest), 0, -stride)
            plans += [base | dict.fromkeys(keenest[:count], target) for count in counts]
        plan = max(self.board.affordable(plans, least=4), key=self.score)
        for creature in self.board.affordable(free if stride == 1 else (), least=0):
            without = {one: target for one, target in plan.items() if one != creature}
            elsewhere = ({**without, creature: target} for target in self.targets[creature])
            plan = max((plan, without, *elsewhere), key=self.score)
        return plan

    def _keenness(self, attacker: Fighter, target: int) -> tuple[bool, bool, bool, int]:
        """Lowest for those with least to fear, and least reason to stay home."""
        able = [g for g in self.kinds[self.board.defender(target)] if can_block(g, attacker)]
        self.board.charge("plan", len(able))
        dies = any(clash(attacker.kind(), (guard,)).attacker_lost for guard in able)
        tires = "vigilance" not in attacker.qualities
        return dies, bool(able), tires, attacker.toughness - 2 * attacker.power

    def score(self, plan: Plan) -> float:
        self.board.charge("plan", len(plan) + len(self.guards[self.board.seat]))
        total, fallen = 0.0, -1
        for target in dict.fromkeys(plan.values()):
            key = target, tuple(sorted(one for one in plan if plan[one] == target))
            if key not in self._gains:
                self._gains[key] = self._gain(target, [self.fighters[one] for one in key[1]])
            gain, lethal = self._gains[key]
            total += gain
            fallen = target if lethal else fallen
        home = tuple(
            guard.id
            for guard in self.guards[self.board.seat]
            if guard.id not in plan or "vigilance" in guard.qualities
        )
        # In a shared turn, a player who is dying still attacks.
        absent = -1 if self.board.view.shared_turns else fallen
        if (home, absent) not in self._risks:
            self._risks[home, absent] = self._risk([self.fighters[one] for one in home], absent)
        return total - self._risks[home, absent]

    def _assault(self, attackers: list[Fighter], blockers: list[Fighter], life: int) -> Clash:
        self.board.charge("pairing", pairings(len(attackers), len(blockers)))
        return assault(attackers, blockers, life)

    def _gain(self, target: int, attackers: list[Fighter]) -> tuple[float, bool]:
        board = self.board
        seat = board.view.seats[board.defender(target)]
        others = [self.fighters[card.id] for card in board.creatures if card.attacking == seat.seat]
        guards = self.guards[seat.seat]
        before = self._assault(others, guards, seat.life)
        result = self._assault(attackers + others, guards, seat.life)
        trade = result.blockers_lost - before.blockers_lost
        trade -= max(result.attacker_lost - before.attacker_lost, 0)
        trade += 0.3 * sum(one.power for one in attackers if "lifelink" in one.qualities)
        if not is_seat(target) and "Battle" in (battle := board.cards[target]).types:
            share = (result.through - before.through) / max(
                dict(battle.counters).get("defense", 1), 1
            )
            won = 1 if share >= 1 else 0.6 * share
            return trade + board.side(target) * defeating(battle) * won, False
        if not is_seat(target):
            loyalty = dict(board.cards[target].counters).get("loyalty", 0)
            through = result.through - before.through
            return trade + (
                board.worth(board.cards[target]) if through >= loyalty else through
            ), False
        hurt = pain(seat.life, result.through) - pain(seat.life, before.through)
        return trade + self.boldness * self.standing[seat.seat] * hurt, result.through >= seat.life

    def _risk(self, home: list[Fighter], absent: int) -> float:
        """The attacks already declared, and a share of the worst that may follow."""
        life = self.board.me.life

        def cost(cards: list[CardView]) -> float:
            result = self._assault([self.fighters[card.id] for card in cards], home, life)
            return pain(life, result.through) + result.blockers_lost - result.attacker_lost

        certain = cost(self.incoming)
        feared = [
            max(cost(self.incoming + cards) - certain, 0)
            for enemy, cards in self.lurking.items()
            if cards and enemy != absent
        ]
        # An enemy with others to attack may well attack them instead.
        rivals = min(len(self.board.living) - 1, 2 if self.board.has_territories else 5)
        return certain + sum(feared) * min(1.2 / rivals, 0.9)
