"""Views and tables in, `Screen`s out. Nothing here sends, waits or sees the game itself."""
