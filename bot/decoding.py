"""Bytes to text, for the files that people save with whatever program they have."""

import chardet

# A short file has too few accents to tell more code pages apart.
_LIKELY = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decoded(data: bytes) -> str:
    """Accents may come out garbled, and control characters are the caller's to refuse."""
    found = chardet.detect(data, include_encodings=_LIKELY, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", errors="replace")
