"""Scryfall's pictures at the sizes in which they are shown."""

from io import BytesIO

from PIL import Image, ImageOps

_MOST_PIXELS = 4_000_000


def scaled(data: bytes, size: tuple[int, int]) -> Image.Image | None:
    """As large as fits. None if it cannot be read."""
    try:
        with Image.open(BytesIO(data), formats=("JPEG", "PNG")) as image:
            if image.width * image.height > _MOST_PIXELS:
                return None
            image.draft("RGB", size)
            return ImageOps.contain(image.convert("RGB"), size, Image.Resampling.HAMMING)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
