"""From whatever was uploaded or pasted to lines of text."""

import codecs
import re
from contextlib import suppress

from bot.cards.errors import BadList

MAX_BYTES = 2**20
MAX_LINES = 5000

_MARKS = (  # UTF-32's begins with UTF-16's, so it comes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    "a picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"),
    "a PDF": (b"%PDF",),
    "a spreadsheet, document or archive": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"),
    "a rich-text document": (b"{\\rtf",),
}
_WHAT_TO_SEND = "Export the list as text, CSV, .dek or .cod."
# A list has too few accents for statistical detection, but card names use only these.
_EXPECTED = "áàâäéèêíïñóöúûüÉÆæ‘’“”–—\xa0"
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]|\x1b\\[[0-9;]*m")  # and terminal colours
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


def decode_lines(data: bytes | str) -> list[str]:
    if isinstance(data, str):
        data = data[: MAX_BYTES + 1].encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise BadList("That list is too large: the limit is 1 MB.")
    for what, signatures in _OTHER_FILES.items():
        if data.startswith(signatures):
            raise BadList(f"That is {what}, not a list of cards. {_WHAT_TO_SEND}")
    text = _INVISIBLE.sub("", _decode(data).rstrip("\0")).rstrip()
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadList(f"That is not a text file: line {line} holds binary data. {_WHAT_TO_SEND}")
    if not text:
        raise BadList("That list is empty.")
    lines = _LINE_END.split(text)
    if len(lines) > MAX_LINES:
        raise BadList(f"That list has {len(lines):,} lines: the limit is {MAX_LINES:,}.")
    return lines


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Without a mark, UTF-16 shows as a zero in every other byte.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > 0.8 * len(zeros):
            return data.decode(encoding, errors="replace")
    # Line by line, since lists get pasted together from files in different encodings.
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    if line.isascii():
        return line.decode()
    try:
        text = line.decode()
    except UnicodeDecodeError:
        readings = (line.decode(encoding, errors="replace") for encoding in _OLD_ENCODINGS)
        return max(readings, key=lambda text: sum(map(text.count, _EXPECTED)))
    with suppress(UnicodeError):
        return text.encode("cp1252").decode()  # UTF-8 that a spreadsheet read as Windows-1252
    return text
