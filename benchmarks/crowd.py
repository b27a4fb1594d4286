"""People for the load test. They know only what their DMs show, and choose among it at random."""

import asyncio
import random
import time
from collections import Counter
from dataclasses import dataclass, field

from benchmarks.loopback import Discord, Interaction, Json, Message, reader_of
from bot.tables.table import Table
from bot.ui.address import address

FINAL = ("answer", "number", "confirm", "for-bot")  # these verbs act; the rest build an action
SUCCESS = 3  # the style of a button that plays a card
PATIENCE = 30
LOOKS = 0.05  # of the actions come after a /status


@dataclass
class Record:
    actions: list[Interaction] = field(default_factory=list)
    interactions: list[Interaction] = field(default_factory=list)
    calls: list[float] = field(default_factory=list)  # from an action to another player's DM
    boards: list[float] = field(default_factory=list)  # from an action to the board's next change
    early: list[Interaction] = field(default_factory=list)  # while the bot was catching up
    illustrated: Counter[bool] = field(default_factory=Counter)  # had all its pictures, or not
    refused: int = 0
    idle: int = 0  # turns to act at which nobody had been asked anything, as after a game's end


@dataclass
class _Party:
    table: Table
    asked: dict[int, Message] = field(default_factory=dict)  # by user, longest waiting first
    acted: float = 0
    moves_on: bool = False  # that was the last answer that the table waited for
    unshown: bool = False


class Crowd:
    def __init__(self, discord: Discord, tables: list[Table], seed: int) -> None:
        self._discord, self._rng = discord, random.Random(seed)
        self._parties = {table.channel: _Party(table) for table in tables}
        self._seated = {user: p for p in self._parties.values() for user in p.table.people}
        self._newest = 0
        self.reached: set[int] = set()  # channels that have had a board, and people a panel
        self.record = Record()
        discord.watchers.append(self._saw)

    def _saw(self, message: Message) -> None:
        now, user = time.monotonic(), reader_of(message.channel)
        fresh, self._newest = message.id > self._newest, max(message.id, self._newest)
        if any(_verb(control) in ("hand", "more") for control in message.controls):
            self._note_pictures(message)
        if party := self._parties.get(message.channel):
            self.record.boards += [now - party.acted] if party.unshown else []
            party.unshown = False
        elif party := self._seated.get(user):
            if "**Your move**" in message.content and _choices(message):
                party.asked[user] = message
                if fresh and party.moves_on:
                    self.record.calls.append(now - party.acted)
            elif party.asked.get(user) is message:
                del party.asked[user]

    def _note_pictures(self, message: Message) -> None:
        embeds = message.body.get("embeds") or []
        hands = [each for each in embeds if each.get("title", "").startswith("Your hand:")]
        if not (hands or message.channel in self._parties):
            return
        self.reached.add(reader_of(message.channel) if hands else message.channel)
        # Text stands in for a missing picture. Of a hand, only a card's full text has a type line.
        in_words = any(" · *" in hand.get("description", "") for hand in hands)
        due = 1 + sum("image" in hand for hand in hands)
        due += sum(each.get("title") == "Your pack" for each in embeds)
        self.record.illustrated[
            sum("image" in each for each in embeds) >= due and not in_words
        ] += 1

    async def look_at_hands(self) -> None:
        """Someone at any table presses Refresh each second, until this is cancelled."""
        rng = random.Random(0)  # its own, since how long this runs must not change the play
        while True:
            user, party = rng.choice(list(self._seated.items()))
            refresh = address("hand", party.table.id)
            self.record.early.append(await self._discord.click(user, None, refresh))
            await asyncio.sleep(1)

    async def play(self, seconds: float, every: float) -> None:
        """Each table acts on its own beat, whether or not the bot keeps up."""
        start = time.monotonic()

        async def keep_time(party: _Party) -> None:
            beat = start + self._rng.uniform(0, every)
            while beat < start + seconds:
                await asyncio.sleep(beat - time.monotonic())
                try:
                    async with asyncio.timeout(PATIENCE):
                        await self._act(party)
                except TimeoutError:
                    pass  # it stays in the record, unanswered
                beat += every

        await asyncio.gather(*map(keep_time, self._parties.values()))

    async def _act(self, party: _Party) -> None:
        if self._rng.random() < LOOKS:
            await self._wait(await self._discord.command(party.table.people[0], "status"))
        for _ in range(20):
            if not party.asked:
                break
            user, message = next(iter(party.asked.items()))
            control = self._choose(message)
            offered = [option["value"] for option in control.get("options", ())]
            values = self._rng.sample(offered, max(control.get("min_values", 0), bool(offered)))
            click = await self._discord.click(user, message, control["custom_id"], values)
            if _verb(control) not in FINAL:
                await self._wait(click)
                continue
            earlier, party.acted, party.unshown = party.acted, click.sent, True
            party.moves_on = len(party.asked) == 1
            self.record.actions.append(click)
            shown = await self._wait(click)
            if "⚠️" not in str(shown.body.get("embeds")):
                return
            # Stale or illegal: start over, since more blockers seldom mend an illegal block.
            party.acted, party.unshown, party.moves_on = earlier, False, False
            self.record.actions.remove(click)
            self.record.refused += 1
            for control in [each for each in shown.controls if _verb(each) == "clear"]:
                await self._wait(await self._discord.click(user, shown, control["custom_id"]))
        self.record.idle += 1

    async def _wait(self, interaction: Interaction) -> Message:
        self.record.interactions.append(interaction)
        return await asyncio.shield(interaction.answer)

    def _choose(self, message: Message) -> Json:
        choices = _choices(message)
        eager = [3 if each.get("style") == SUCCESS else 1 for each in choices]
        return self._rng.choices(choices, eager)[0]


def _verb(control: Json) -> str:
    return str(control["custom_id"]).partition(":")[0]


def _choices(message: Message) -> list[Json]:
    return [each for each in message.controls if _verb(each) in (*FINAL, "add", "lane", "all-at")]
