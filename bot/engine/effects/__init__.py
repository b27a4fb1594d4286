"""What spells and abilities do when they resolve, by topic."""
