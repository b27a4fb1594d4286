"""Magic itself: state, prompts, rules and views."""
