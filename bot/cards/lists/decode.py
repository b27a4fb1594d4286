"""From whatever was uploaded or pasted to lines of text."""

import re

from bot.cards.errors import BadList
from bot.decoding import decoded

MAX_BYTES = 2**20
MAX_LINES = 5000

_OTHER_FILES = {
    "a picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"),
    "a PDF": (b"%PDF",),
    "a spreadsheet, document or archive": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"),
    "a rich-text document": (b"{\\rtf",),
}
_WHAT_TO_SEND = "Export the list as text, CSV, .dek or .cod."
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# With terminal colours, and what a byte-order mark and a no-break space become in Windows-1252.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]|\x1b\\[[0-9;]*m|ï»¿|Â(?=\xa0)")
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


def decode_lines(data: bytes | str) -> list[str]:
    pasted = isinstance(data, str)
    if isinstance(data, str):
        data = data[: MAX_BYTES + 1].encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise BadList("That list is too large: the limit is 1 MB.")
    for what, signatures in _OTHER_FILES.items():
        if data.startswith(signatures):
            raise BadList(f"That is {what}, not a list of cards. {_WHAT_TO_SEND}")
    text = _INVISIBLE.sub("", (data.decode() if pasted else decoded(data)).rstrip("\0")).rstrip()
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadList(f"That is not a text file: line {line} holds binary data. {_WHAT_TO_SEND}")
    if not text:
        raise BadList("That list is empty.")
    lines = _LINE_END.split(text)
    if len(lines) > MAX_LINES:
        raise BadList(f"That list has {len(lines):,} lines: the limit is {MAX_LINES:,}.")
    return lines
