"""What each button and slash command does. `router` leads to them."""
