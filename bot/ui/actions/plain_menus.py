"""Menus as pages of buttons, where Discord has refused the menus themselves."""

from bot.ui.actions.call import Call, action
from bot.ui.address import number


@action("options")
async def show_options(call: Call, key: str, ticks: str, page: str) -> None:
    await call.show(call.app.courier.menus_as_buttons.page(key, number(ticks), number(page)))


@action("options-back")
async def leave_options(call: Call, key: str) -> None:
    await call.show(call.app.courier.menus_as_buttons.origin(key))
