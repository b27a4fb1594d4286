"""The `chieftains` command."""
