"""Resources that ship with the bot; read-only."""
