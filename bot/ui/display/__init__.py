"""Keeping each table's messages in step with its last committed state."""
