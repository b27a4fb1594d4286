"""The vocabulary that rules text compiles to. Each word knows its meaning and its reading."""
