"""The commands of a turn. Each does what one of the panel's buttons does."""

from discord import Interaction, app_commands

from bot.client import Chieftains
from bot.engine.tools import TOOLS
from bot.ui.actions import turn, typed
from bot.ui.delivery.courier import choices
from cogs.common import AppCog, Choices

_KINDS = {
    "draft": typed.DRAFT,
    "play": typed.PLAY,
    "activate": typed.ACTIVATE,
    "attack": typed.ATTACK,
    "block": typed.BLOCK,
}


class TurnCog(AppCog):
    async def choose(self, interaction: Interaction, command: str, choice: str | None) -> None:
        table = typed.table_of(choice)
        await self.run(interaction, typed.choose, _KINDS[command], choice, table=table)

    @app_commands.command(description="Your hand, and the decision that is now yours")
    async def hand(self, interaction: Interaction) -> None:
        await self.run(interaction, turn.hand)

    @app_commands.command(description="Take a land, look at the pack, or take a card from it")
    @app_commands.describe(choice="What to take")
    async def draft(self, interaction: Interaction, choice: str | None = None) -> None:
        await self.choose(interaction, "draft", choice)

    @app_commands.command(description="Play a land or cast a spell")
    @app_commands.describe(card="What to play")
    async def play(self, interaction: Interaction, card: str | None = None) -> None:
        await self.choose(interaction, "play", card)

    @app_commands.command(description="Use an ability")
    @app_commands.describe(ability="What to use")
    async def activate(self, interaction: Interaction, ability: str | None = None) -> None:
        await self.choose(interaction, "activate", ability)

    @app_commands.command(description="Choose attackers, then confirm")
    @app_commands.describe(choice="Who attacks whom")
    async def attack(self, interaction: Interaction, choice: str | None = None) -> None:
        await self.choose(interaction, "attack", choice)

    @app_commands.command(description="Choose blockers, then confirm")
    @app_commands.describe(choice="Who blocks what")
    async def block(self, interaction: Interaction, choice: str | None = None) -> None:
        await self.choose(interaction, "block", choice)

    @draft.autocomplete("choice")
    @play.autocomplete("card")
    @activate.autocomplete("ability")
    @attack.autocomplete("choice")
    @block.autocomplete("choice")
    async def legal(self, interaction: Interaction, text: str) -> Choices:
        kinds = _KINDS[interaction.command.name] if interaction.command else ()
        return choices(typed.suggestions(self.app, interaction, kinds, text))

    @app_commands.command(name="pass", description="Do nothing more now: no play, attack or block")
    @app_commands.describe(end_turn="Also skip your attack and your second main phase")
    async def pass_on(self, interaction: Interaction, end_turn: bool = False) -> None:
        await self.run(interaction, typed.pass_on, end_turn)

    @app_commands.command(description="Do by hand what a ✋ card says")
    @app_commands.describe(tool="What to do")
    @app_commands.choices(tool=choices((tool.label, name) for name, tool in TOOLS.items()))
    async def do(self, interaction: Interaction, tool: str) -> None:
        await self.run(interaction, turn.use_tool, tool)


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(TurnCog(bot.app))
