"""The colours that every picture shares."""

Color = tuple[int, int, int]

BACKGROUND: Color = (20, 22, 28)
PANEL: Color = (36, 40, 50)
RAISED: Color = (58, 64, 78)
TEXT: Color = (244, 245, 248)
MUTED: Color = (166, 174, 190)
INK: Color = (24, 24, 30)
PAPER: Color = (248, 244, 234)
GOLD: Color = (248, 200, 80)
RED: Color = (196, 40, 46)
ROSE: Color = (255, 112, 116)
BLUE: Color = (30, 98, 200)
VIOLET: Color = (118, 66, 190)
AMBER: Color = (255, 184, 64)

# Okabe and Ito's palette, lightened for a dark ground: it survives colour blindness.
_SEATS: tuple[Color, ...] = (
    (96, 186, 240),
    (240, 166, 40),
    (56, 200, 156),
    (226, 144, 192),
    (240, 228, 96),
    (244, 122, 84),
)

# Keyed by a colour's letter, M for several colours, C for none and L for a land.
_LIGHT: dict[str, Color] = {
    "W": (250, 242, 208),
    "U": (164, 208, 244),
    "B": (194, 180, 208),
    "R": (248, 172, 148),
    "G": (164, 216, 164),
    "M": (240, 212, 128),
    "C": (208, 212, 218),
    "L": (216, 196, 170),
}
_DEEP: dict[str, Color] = {
    "W": (176, 156, 104),
    "U": (36, 96, 164),
    "B": (68, 54, 88),
    "R": (172, 56, 40),
    "G": (40, 112, 68),
    "M": (168, 124, 36),
    "C": (100, 110, 124),
    "L": (120, 92, 64),
}


def seat_color(seat: int) -> Color:
    return _SEATS[seat % len(_SEATS)]


def hue_of(colors: str, types: tuple[str, ...] = ()) -> str:
    if colors:
        return colors if len(colors) == 1 else "M"
    return "L" if "Land" in types else "C"


def light(hue: str) -> Color:
    return _LIGHT.get(hue, _LIGHT["C"])


def deep(hue: str) -> Color:
    return _DEEP.get(hue, _DEEP["C"])


def mix(first: Color, second: Color, share: float) -> Color:
    """`first`, moved that share of the way to `second`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
