"""Steps, priority and state-based actions (CR 117, 500-514, 704)."""
