"""Checks every request that the bot makes for the names of cards its reader may not know."""

import hashlib
import re
from collections import defaultdict

from tests.support.server import request_text


class Eavesdropper:
    def __init__(self, server, people):
        self.server, self.people = server, people
        self.known = defaultdict(set)  # by user, and None for everyone
        self.read = self.logged = self.checked = 0
        self.opened = set()

    async def check(self):
        await self._learn()
        requests = self.server.env.http_requests
        for request in requests[self.read :]:
            if request.json and request.method != "PUT":
                self._inspect(request)
        self.read = len(requests)

    async def _learn(self):
        """From the events and from each seat's own hand and choices: never from a screen."""
        live = self.server.live
        libraries = live._game.setup.libraries
        self.opened = {c.front.name for cards in libraries for c in cards if not c.is_basic_land}
        for event in await live.history(self.logged):
            users = [None] if event.private_to is None else event.private_to
            for seat in users:
                user = None if seat is None else live.table.seats[seat].user
                if seat is None or user is not None:
                    self.known[user] |= {n for n in self.opened if n in event.name + event.text}
        self.logged = live.logged
        for person in self.people:
            view = person.view
            own = view.seats[person.seat]
            offered = [o.card for o in view.prompt.options] if view.prompt else []
            seen = [*(own.hand or ()), *offered, *(view.prompt.shown if view.prompt else ())]
            self.known[person.id] |= {c.printed.front.name for c in seen if c and c.printed}
            if not own.alive or live.table.stage == "over":
                self.known[person.id] |= {card.front.name for card in own.keeps or ()}

    def _inspect(self, request):
        reader = reader_of(self.server, request)
        known = self.known[None] | self.known[reader]
        text = request_text(request)
        self.checked += 1
        for name in [name for name in self.opened - known if name in text]:
            rest = text
            for longer in (other for other in known if name in other):
                rest = rest.replace(longer, "")
            found = re.search(rf"\b{re.escape(name)}\b", rest.replace('"label": "Cancel"', ""))
            assert not found, f"{name} was sent to {reader or 'the channel'}: {text}"


def reader_of(server, request):
    """The user whom a request reaches in private, or None for everyone."""
    backend, parts = server.env.backend, request.path.split("/")
    if parts[1] == "channels":
        dms = {channel: user for user, channel in backend.dm_channels.items()}
        return dms.get(int(parts[2]))
    if parts[1] in ("webhooks", "interactions"):
        return backend.interaction_by_token(parts[3]).user_id
    return None


def overheard(server, people, first_request=0):
    """What the channel and each of these people were sent, and the files that they can now see."""
    places = ("/channels", "/webhooks", "/interactions")
    requests = [r for r in server.env.http_requests[first_request:] if r.path.startswith(places)]
    sent = [
        [_timeless(r) for r in requests if reader_of(server, r) == reader]
        for reader in (None, *(person.id for person in people))
    ]
    newest = [server.board, *(message for person in people for message in person.private[-1:])]
    files = (server.env.backend.cdn.get(a.url) for message in newest for a in message.attachments)
    return sent, [hashlib.sha256(data).hexdigest() for data in files]


def _timeless(request):
    """An attachment's id, like any, is only the time at which it was made."""
    return request.method, re.sub(r'(<t:|"id": ")\d+', r"\1", request_text(request))
