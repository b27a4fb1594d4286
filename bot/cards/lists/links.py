"""A link in place of a list. The bot opens no page, so it says how to export one."""

import re

_LINK = re.compile(r"<?(?:https?://\S+|(?:[a-z0-9-]+\.)+[a-z]{2,6}/\S+)", re.IGNORECASE)
_HOW = {
    "moxfield": "On Moxfield, choose More, then Export, and copy the list.",
    "archidekt": "On Archidekt, choose Export deck, as text, and copy the list.",
    "cubecobra": "On Cube Cobra, choose Export, then Card Names or CSV.",
    "mtggoldfish": "On MTGGoldfish, choose Download, for a text file.",
    "tappedout": "On TappedOut, choose Download / Export, as text or CSV.",
    "deckstats": "On Deckstats, choose Export, as a text file.",
}


def is_link(text: str) -> bool:
    return bool(_LINK.fullmatch(text))


def how_to_export(link: str) -> str:
    known = (how for site, how in _HOW.items() if site in link.lower())
    how = next(known, "Export the list from that site as text.")
    return f"That is a link, and I don't open web pages. {how} Then paste it, or send the file."
