"""What an effect would be worth to us on this board, and where it is best aimed."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest

from bot.ai import effect_values
from bot.ai.combat import fighter, kills, outlook
from bot.ai.lands import card_rating
from bot.ai.position import DEATH, comfort, pain
from bot.ai.ratings import BOONS, CARD, UNKNOWN, abilities_of, body, boost, token_worth
from bot.ai.view_scope import ViewScope
from bot.engine.costs.kinds import Counters, Crew, Either, Mana, PayLife, Spend
from bot.engine.costs.mana_costs import mana_value
from bot.engine.effects.cards import Destroy, Discard, Draw, Move, Sacrifice
from bot.engine.effects.control import ByHand, If, IfDone, Later, May, Modal, OneOf, Repeat
from bot.engine.effects.lasting import Apply, ExchangeControl
from bot.engine.effects.library import Mill, Scry, Search, Show, Shuffle
from bot.engine.effects.life import Damage, EndGame, Fight, GainLife, LoseLife
from bot.engine.effects.mana import AddMana
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import (
    Attach,
    Enchanting,
    Freeze,
    PutCounters,
    Regenerate,
    Tap,
    Transform,
    TurnFaceUp,
)
from bot.engine.effects.spells import Counter
from bot.engine.effects.tokens import CreateToken, Emblem
from bot.engine.effects.turns import ExtraTurn
from bot.engine.prompts import Option
from bot.engine.state import is_seat
from bot.engine.views import CardView
from bot.engine.words.abilities import Abilities, Continuous
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.filters import Called
from bot.engine.words.node import Things, holds_a
from bot.engine.words.replacements import Prevent, Replace
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Chosen, Each, Host, Named, TopCards
from bot.oracle.mechanics.energy import PayEnergy
from bot.oracle.mechanics.manifest import Manifest, ManifestDread
from bot.oracle.mechanics.meld import Meld

_BRIEF = ("end of turn", "end of combat", "your next turn")
_WIN = 2 * DEATH
_FEW = 24  # targets


class Appraisal(ViewScope):
    def aimed(self, effect: Effect, candidates: Sequence[Sequence[int]] = ()) -> float:
        """With the best targets. `candidates` are the engine's, one list for each, if known."""
        if isinstance(effect, Modal):
            values = sorted((self.aimed(mode) for mode in effect.modes), reverse=True)
            extra = values[effect.least : effect.most]
            return sum(values[: effect.least]) + sum(max(value, 0) for value in extra)
        slots = targets_of(effect)
        self.targets = {}
        for place, target in enumerate(slots):
            known = len(candidates) == len(slots)
            self.aim(effect, target, candidates[place] if known else self.in_range(target))
        return self.value(effect)

    def offered(self, option: Option) -> float:
        """Of a play or a mode, among the targets that the engine allows it."""
        candidates = [aim.candidates for aim in option.aims]
        return self.aimed(option.effect, candidates) if option.effect else 0

    def in_range(self, target: Target) -> list[int]:
        def shielded(card: CardView | None) -> bool:
            if card is None:
                return False
            theirs = card.controller != self.you
            return "shroud" in card.keywords or (theirs and "hexproof" in card.keywords)

        return [t for t in self.members(target.group) if not shielded(self.board.in_play(t))]

    def warded(self, thing: int) -> bool:
        """Whether aiming at it would only get the play countered."""
        card = self.board.in_play(thing)
        if card is None or card.controller == self.you:
            return False
        wards = (one for one in abilities_of(card).triggered if one.text.startswith("Ward"))
        dues = (cost for ward in wards for cost in ward.effect.own_parts(Mana))
        return sum(mana_value(due.cost) for due in dues) > max(self.board.mana - self.spent, 0)

    def aim(self, effect: Effect, target: Target, candidates: Sequence[int]) -> None:
        candidates = [thing for thing in candidates if not self.warded(thing)]
        gains = self.gains(effect, target, candidates)
        best = sorted(candidates, key=lambda thing: -gains[thing])
        most = len(best) if target.count is None else self.number(target.count)
        least = most if target.least is None else target.least
        extra = [thing for thing in best[least:most] if gains[thing] > 0]
        self.targets[target.slot] = (best[:least] + extra)[: 1 if is_divided(effect) else None]

    def gains(self, effect: Effect, target: Target, candidates: Sequence[int]) -> dict[int, float]:
        """What each would add, as that target."""
        self.targets[target.slot] = []
        without, gains = self.value(effect), dict.fromkeys(candidates, -_WIN)
        for thing in self.board.affordable(self._likeliest(candidates), least=2):
            self.targets[target.slot] = [thing]
            gains[thing] = self.value(effect) - without
        return gains

    def _likeliest(self, things: Sequence[int]) -> Sequence[int]:
        """Of many: players and then the best permanents, from each side by turns."""
        if len(things) <= _FEW:
            return things
        board = self.board
        board.charge("subject", len(things))
        ranked = sorted(things, key=lambda t: -board.worth(c) if (c := board.in_play(t)) else -_WIN)
        sides = ([t for t in ranked if (board.side(t) > 0) == ours] for ours in (False, True))
        return [thing for pair in zip_longest(*sides) for thing in pair if thing is not None]

    def value(self, effect: Effect | None) -> float:
        """With the targets as they stand."""
        self.board.charge("effect", 1)
        match effect:
            case None | ByHand() | AddMana() | Show() | Shuffle():
                return 0
            case If(condition=condition, then=then, otherwise=otherwise):
                odds = self.odds(condition)
                return odds * self.value(then) + (1 - odds) * self.value(otherwise)
            case IfDone(action=May(effect=action, who=who), then=then, otherwise=otherwise):
                ways = self.value(action) + self.value(then), self.value(otherwise)
                if self.find(who) == [self.board.seat]:
                    return max(ways)
                paid = self._can_pay(who, action)
                return sum(ways) / 2 if paid is None else min(ways) if paid else ways[1]
            case IfDone(action=action, then=then):
                return self.value(action) + self.value(then)
            case May(effect=inner):
                # Never quite nothing, so that its target is still chosen with care.
                return max(value := self.value(inner), 0.01 * value)
            case Modal(modes=parts) | OneOf(options=parts):
                return max(map(self.value, parts))
            case Repeat(times=times, effect=inner):
                return self.number(times) * self.value(inner)
            case Later(ability=ability):
                return 0.5 * self.value(ability.effect)
            case Pay(costs=costs, who=who):
                return -self._to_players(who, lambda _: sum(map(self.price, costs)))
        for kind in (self._on_players, self._on_permanents):
            if (found := kind(effect)) is not None:
                return found
        if inner_parts := [part for part in effect.children() if isinstance(part, Effect)]:
            return self._together(inner_parts)
        return self._unpriced(effect)

    def _can_pay(self, who: Things, action: Effect) -> bool | None:
        """Whether that enemy has the mana that is asked of them. None for any other choice."""
        seats = [seat for seat in self.find(who) if is_seat(seat) and self.board.side(seat) < 0]
        costs = action.costs if isinstance(action, Pay) else ()
        dues = [cost.cost for cost in costs if isinstance(cost, Mana) and "X" not in cost.cost]
        if len(seats) != 1 or not dues or len(dues) < len(costs):
            return None
        return self.board.mana_of(seats[0]) >= sum(map(mana_value, dues))

    def _together(self, parts: list[Effect]) -> float:
        moves = [part for part in parts if isinstance(part, Move)]
        if [move.dest for move in moves] == ["exile", "battlefield"]:  # it comes straight back
            parts = [part for part in parts if part not in moves]
        paying = (part for part in parts if holds_a(part, PayEnergy))
        for payment in (inner for part in paying for inner in part.own_parts(PayEnergy)):
            self.results[payment.label] = self._energy(parts)
        return sum(map(self.value, parts))

    def _energy(self, parts: list[Effect]) -> int:
        """What there will be to pay with."""
        gains = (p for p in parts if isinstance(p, PutCounters) and p.kind == "energy")
        held = dict(self.board.view.seats[self.you].counters).get("energy", 0)
        return held + sum(self.number(gain.amount) for gain in gains)

    def _unpriced(self, effect: Effect) -> float:
        """All that is known is whether it means its targets well."""
        aimed = [things for things in effect.direct_things() if isinstance(things, Target)]
        if not aimed:
            return UNKNOWN
        return sum(
            (-1 if effect.aim(target).intent == "harm" else 1)
            * self.board.side(thing)
            * (1 + 0.3 * self.board.worth(card) if (card := self.board.in_play(thing)) else 1)
            for target in aimed
            for thing in self.find(target)
        )

    def _sum(self, words: Things, each: Callable[[int], float]) -> float:
        board = self.board
        found = self.members(words.group) if isinstance(words, Chosen) else self.find(words)
        board.charge("subject", len(found))
        if isinstance(words, Chosen):
            return sum(sorted(map(each, found), reverse=True)[: self.number(words.count) or 1])
        # Harming several enemies is worth less than the sum: each is rid of rivals too.
        crowd = len(board.enemies) / max(len(board.living) - len(board.enemies), 1)
        thinning = max(crowd, 1) ** -0.5 if isinstance(words, Each) else 1
        return sum(each(t) * (thinning if board.side(t) < 0 else 1) for t in found)

    def _to_players(self, who: Things, good: Callable[[int], float]) -> float:
        return self._sum(who, lambda t: self.board.side(t) * good(t) if is_seat(t) else 0)

    def _to_cards(self, what: Things, each: Callable[[CardView], float]) -> float:
        return self._sum(what, lambda t: each(card) if (card := self.board.in_play(t)) else 0)

    def _on_players(self, effect: Effect) -> float | None:
        seats = self.board.view.seats
        match effect:
            case Draw(who=who, amount=amount):
                return self._to_players(who, lambda seat: self._drawn(seat, self.number(amount)))
            case GainLife(who=who, amount=amount):
                gain = self.number(amount)
                return self._to_players(
                    who, lambda s: 0.8 * (comfort(seats[s].life + gain) - comfort(seats[s].life))
                )
            case LoseLife(who=who, amount=amount):
                return self._to_players(who, lambda s: -pain(seats[s].life, self.number(amount)))
            case Discard(who=who, what=what):
                count = self.number(what.count) if isinstance(what, Chosen) else 2
                return self._to_players(who, lambda s: -2.2 * min(count, self._held(s)))
            case Sacrifice(who=who, what=what):
                return self._to_players(who, lambda seat: -self._least_missed(what, seat))
            case Mill(who=who):
                return 0.1 * self._to_players(who, lambda _: -1)
            case CreateToken(who=who, count=count):
                return self._to_players(who, lambda _: token_worth(effect) * self.number(count))
            case EndGame(who=who, wins=wins):
                return self._to_players(who, lambda _: _WIN if wins else -_WIN)
            case ExtraTurn(who=who) | Emblem(who=who):
                return self._to_players(who, lambda _: 8 if isinstance(effect, Emblem) else 3)
            case Search(wanted=wanted) if holds_a(wanted, Called):  # seldom there to be found
                return -2
            case Scry() if self.board.view.shared_turns:  # the pack is shuffled as it is passed
                return 0.2
            case Scry() | Search():
                return 0.7
            case Manifest(what=TopCards()) | ManifestDread() if not seats[self.you].library_size:
                return 0
            case _ if type(effect) in BOONS:
                return self._to_players(getattr(effect, "who", YOU), lambda _: BOONS[type(effect)])
        return None

    def _held(self, seat: int) -> int:
        """Not counting the card being cast."""
        casting = any(self.source and card.id == self.source.id for card in self.board.hand)
        return self.board.view.seats[seat].hand_size - (casting and seat == self.board.seat)

    def _drawn(self, seat: int, count: int) -> float:
        view = self.board.view
        left = view.seats[seat].library_size
        if view.shared_turns:
            return CARD * count * (0.8 if left else 0.1)
        return CARD * count if left > count + 3 else -DEATH * (left < count) - CARD

    def _least_missed(self, what: Things, seat: int) -> float:
        board = self.board
        found = self.members(what.group) if isinstance(what, Chosen) else self.find(what)
        cards = [board.in_play(thing) for thing in found if board.controller(thing) == seat]
        worths = sorted(
            board.worth(card) * (0.2 if effect_values.doomed(board, card) else 1)
            for card in cards
            if card
        )
        return sum(worths[: self.number(what.count) or 1] if isinstance(what, Chosen) else worths)

    def _on_permanents(self, effect: Effect) -> float | None:
        board = self.board
        match effect:
            case Damage(source=source, amount=amount, to=to, also=also):
                dealt = self.number(amount)
                total = self._sum(to, lambda thing: effect_values.damaged(board, thing, dealt))
                return total + sum(map(self.value, also)) + self._champion(source)
            case Fight(first=first, second=second):
                return self._champion(first) + sum(
                    effect_values.removed(board, victim)
                    * kills(fighter(board, one), fighter(board, victim))
                    for ours in self.cards(first)
                    for theirs in self.cards(second)
                    for one, victim in ((ours, theirs), (theirs, ours))
                )
            case Destroy(what=what):
                return self._to_cards(what, lambda card: effect_values.destroyed(board, card))
            case Move(what=Named() | TopCards(), dest=dest):
                return 2 * (dest in ("hand", "battlefield") and board.me.library_size > 2)
            case Move(what=what):
                return self._sum(what, lambda thing: self._moved(effect, thing))
            case Counter(what=what):
                return self._sum(what, self._countered)
            case Tap(what=what, untap=True):
                return self._to_cards(what, lambda card: 0.1 * board.side(card.id) * card.tapped)
            case Tap(what=what):
                return self._to_cards(what, lambda card: effect_values.tapped(board, card))
            case Freeze(what=what):
                return self._to_cards(what, lambda c: -0.25 * board.side(c.id) * board.worth(c))
            case Regenerate(what=what):
                return self._to_cards(what, lambda card: effect_values.regenerated(board, card))
            case Transform(what=what) | TurnFaceUp(what=what):
                return self._to_cards(what, lambda card: 0 if card.face else CARD)
            case PutCounters(kind="+1/+1" | "-1/-1" as kind, amount=amount, on=on):
                size = self.number(amount) * (1 if kind[0] == "+" else -1)
                return self._to_cards(
                    on, lambda c: effect_values.grown(board, c, size, size, frozenset())
                )
            case Apply(parts=parts, until=until):
                return sum(self._applied(part, until in _BRIEF) for part in parts)
            case ExchangeControl(what=what):  # too little to seek out, but enough to aim it by
                return self._to_cards(what, lambda card: effect_values.removed(board, card, 0.03))
            case Enchanting(host=host, curse=curse):
                return self._sum(host, lambda thing: self._enchanted(thing, curse))
            case Meld(other=other):
                return 2 * CARD * bool(self.members(other.group))
            case Attach(to=to) if to:
                return self._to_cards(to, self._equipped)
        return None

    def _champion(self, who: Things) -> float:
        """A hair for the stronger, so that it is picked to fight before its victim is known."""
        if not isinstance(who, Target):
            return 0
        return self._to_cards(
            who, lambda c: 0.02 * self.board.side(c.id) * (2 * (c.power or 0) + (c.toughness or 0))
        )

    def _moved(self, move: Move, thing: int) -> float:
        board = self.board
        if card := board.in_play(thing):
            return (
                effect_values.bounced(board, card)
                if move.dest == "hand"
                else effect_values.removed(board, card)
            )
        if thing in board.zones["stack"]:
            return 0.5 * self._countered(thing)
        if thing not in board.cards:
            return 0
        rated = max(card_rating(board.cards[thing]), 1)
        if move.dest == "battlefield":
            return rated * (board.side(thing) if move.to_owner else 1)
        shares = {"hand": 0.8, "library": 0.01 if move.position or board.view.shared_turns else 0.2}
        return board.side(thing) * rated * shares.get(move.dest, -0.03)

    def _countered(self, thing: int) -> float:
        spell = self.board.zones["stack"].get(thing)
        return -self.board.side(thing) * max(card_rating(spell), CARD) if spell else 0

    def _applied(self, part: Continuous, brief: bool) -> float:
        if isinstance(part, Modify | Rule):
            return self._to_cards(part.what, lambda card: self._altered(part, card, brief))
        board = self.board
        if not isinstance(part, Replace) or not isinstance(part.how, Prevent):
            return 0
        source, to, most = part.would.what, part.would.whom, part.shield or part.how.amount
        if to is None and source is None:
            return -outlook(board) if board.view.phase == "block" else 0
        if to is None and source is not None:
            return self._to_cards(
                source, lambda c: effect_values.changed(board, c, -99, 0, frozenset())
            )
        if source is not None:  # only from some sources, which may well not be these
            return 0
        shield = self.number(most) if most else 99
        return self._sum(to or THIS, lambda thing: effect_values.shielded(board, thing, shield))

    def _altered(self, part: Modify | Rule, card: CardView, brief: bool) -> float:
        board, change = self.board, effect_values.changed if brief else effect_values.grown
        if isinstance(part, Rule):
            narrow = part.against and part.name != "protection"
            return change(board, card, 0, 0, frozenset(() if narrow else (part.name,)))
        if part.controller:
            taken = board.worth(card) * (board.side(card.id) < 0)
            return taken * (0.45 * board.before_attacks if brief else 2)
        power, toughness = self.number(part.power), self.number(part.toughness)
        if "Creature" in part.change.add_types and card.power is None:
            return effect_values.animated(board, card, part.change.base_power)
        if part.change.base_power is not None:
            power += part.change.base_power - (card.power or 0)
        if part.change.base_toughness is not None:
            toughness += part.change.base_toughness - (card.toughness or 0)
        return change(board, card, power, toughness, frozenset(part.change.gain))

    def _worn(self) -> list[Modify | Rule]:
        """What the source does to whatever it is attached to."""
        statics = abilities_of(self.source).statics if self.source else []
        parts = (part for static in statics for part in static.parts)
        return [p for p in parts if isinstance(p, Modify | Rule) and isinstance(p.what, Host)]

    def _enchanted(self, thing: int, curse: bool) -> float:
        board, card = self.board, self.board.in_play(thing)
        if card is None:
            return -CARD * board.side(thing) if curse or is_seat(thing) else 0
        known = sum(self._altered(part, card, brief=False) for part in self._worn())
        if curse:
            return known or -0.6 * board.side(thing) * board.worth(card)
        return known or board.side(thing) * (1.5 + 0.1 * board.worth(card))

    def _equipped(self, card: CardView) -> float:
        if card.controller != self.board.seat:
            return -1
        host = self.board.in_play(self.source.attached_to if self.source else None)
        if host and host.controller == card.controller:
            return 0.4 * (
                effect_values.suitability(self.board, card)
                - effect_values.suitability(self.board, host)
            )
        fatal = any(
            isinstance(part, Modify) and self.number(part.toughness) + (card.toughness or 0) <= 0
            for part in self._worn()
        )
        gain = max(sum(map(boost, self._worn())), 1.5)
        return -body(1, 1) if fatal else gain + 0.1 * effect_values.suitability(self.board, card)

    def price(self, cost: Cost) -> float:
        """Beyond mana and tapping the source, which depend on what else there is to do."""
        match cost:
            case Mana():
                return 0.1
            case PayLife(amount=amount):
                return 1.3 * pain(self.board.me.life, self.number(amount))
            case Spend(verb="sacrifice" | "exile" | "return", what=what) if (
                missed := self._least_missed(what, self.board.seat)
            ):
                return missed
            case Spend(verb="discard", what=what):
                if what == THIS and self.source:
                    return 0.6 * max(card_rating(self.source), 1)
                return CARD * (self.number(what.count) if isinstance(what, Chosen) else 1)
            case Spend(verb="tap") | Crew():
                return 1.2
            case Counters(kind=kind, amount=amount, remove=remove):
                each = {"+1/+1": 1.8, "-1/-1": -1.8, "loyalty": 0.9}.get(kind, 0.2)
                return each * self.number(amount) * (1 if remove else -1)
            case Either(options=options):
                return min(map(self.price, options))
        return 0.2

    def extra_price(self, abilities: Abilities) -> float:
        """Of the additional costs that a spell cannot be cast without."""
        required = (extra for extra in abilities.extra_costs if not extra.name)
        return sum(self.price(cost) for extra in required for cost in extra.costs)


@lru_cache(maxsize=4096)
def is_divided(effect: Effect) -> bool:
    return any(getattr(part, "divided", False) for part in effect.own_parts(Effect))


@lru_cache(maxsize=4096)
def targets_of(effect: Effect) -> tuple[Target, ...]:
    by_slot = {target.slot: target for target in effect.own_parts(Target)}
    return tuple(by_slot[slot] for slot in sorted(by_slot))
