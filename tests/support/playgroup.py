"""Steps that tests of nights, leagues, collections and replays share."""

import csv
import io

import discord
from simcord.builders import ChannelHandle

from tests.support.autopilot import computer, concede, play


def manager(server, name="boss"):
    role = server.guild.create_role(name, permissions=discord.Permissions(manage_guild=True))
    return server.person(name, roles=[role])


def greedy(view):
    """Take a card from the pack in every draft, and otherwise do nothing."""
    prompt = view.prompt
    if prompt.kind == "draft" and prompt.options[-1].kind == "look":
        return prompt.answer(len(prompt.options) - 1)
    return computer(view) if prompt.kind == "pick" else prompt.default_answer()


async def short_game(people, turns=0, decide=greedy, **options):
    """The first wins, and the others place in the order given."""
    server = people[0].server
    await people[0].slash("table create", **options)
    for person in people[1:]:
        await person.slash("table join")
    await server.start(people)
    await play(people, lambda: server.live.view().turn >= turns, decide=decide)
    for person in reversed(people[1:]):
        await concede(person)
    return server.live


def channel_of(server, live):
    return ChannelHandle(server.env, server.guild, server.env.backend.channels[live.table.channel])


def night_message(server, channel=None):
    (message,) = [m for m in server.messages(channel) if "Game night" in m.text]
    return message


def attached(message, name):
    (file,) = [each for each in message._message.attachments if each["filename"] == name]
    return message._env.backend.cdn.get(file["url"])


async def standings(person, **options):
    """The rows of the CSV that the channel is sent, without the headings."""
    await person.slash("league standings", **options)
    text = attached(person.server.messages()[-1], "standings.csv").decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))[1:]
