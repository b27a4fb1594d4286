"""Card definitions, sets, boosters and lists."""
