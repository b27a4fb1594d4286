"""Events, in words."""
