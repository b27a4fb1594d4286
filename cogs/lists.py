"""/deck and /cube: a person's own lists."""

from discord import Attachment, Interaction, app_commands

from bot.client import Chieftains
from bot.tables.saved_lists import ListKind
from bot.ui.actions import lists, router
from bot.ui.address import Address
from cogs.common import AppCog, Choices

_IMPORT = {
    "name": "What to call it. A list of that name is replaced",
    "file": "An export from Arena, MTGO, Moxfield or the like. Leave it out to paste the text",
}


class ListsCog(AppCog):
    deck = app_commands.Group(name="deck", description="Your decks, for duels and Team Magic")
    cube = app_commands.Group(name="cube", description="Your cubes, to open in place of a set")

    async def take(
        self, interaction: Interaction, kind: ListKind, name: str, file: Attachment | None
    ) -> None:
        if file is None:
            await router.open_form(self.app, interaction, Address("paste-form", 0, (kind, name)))
        else:
            await self.run(interaction, lists.import_file, kind, name, file)

    @deck.command(name="import", description="Save a deck of 40 cards or more")
    @app_commands.describe(**_IMPORT)
    async def import_deck(
        self, interaction: Interaction, name: str, file: Attachment | None = None
    ) -> None:
        await self.take(interaction, "deck", name, file)

    @cube.command(name="import", description="Save a cube, to be dealt as 15-card packs")
    @app_commands.describe(**_IMPORT)
    async def import_cube(
        self, interaction: Interaction, name: str, file: Attachment | None = None
    ) -> None:
        await self.take(interaction, "cube", name, file)

    @deck.command(name="list", description="Your saved decks")
    async def list_decks(self, interaction: Interaction) -> None:
        await self.run(interaction, lists.show_saved_lists, "deck")

    @cube.command(name="list", description="Your saved cubes")
    async def list_cubes(self, interaction: Interaction) -> None:
        await self.run(interaction, lists.show_saved_lists, "cube")

    @deck.command(name="delete", description="Delete one of your decks")
    @app_commands.describe(name="Which deck")
    async def delete_deck(self, interaction: Interaction, name: str) -> None:
        await self.run(interaction, lists.delete, "deck", name)

    @cube.command(name="delete", description="Delete one of your cubes")
    @app_commands.describe(name="Which cube")
    async def delete_cube(self, interaction: Interaction, name: str) -> None:
        await self.run(interaction, lists.delete, "cube", name)

    @delete_deck.autocomplete("name")
    async def decks(self, interaction: Interaction, typed: str) -> Choices:
        return await self.saved_lists(interaction, "deck", typed)

    @delete_cube.autocomplete("name")
    async def cubes(self, interaction: Interaction, typed: str) -> Choices:
        return await self.saved_lists(interaction, "cube", typed)


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(ListsCog(bot.app))
