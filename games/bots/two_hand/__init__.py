"""The three levels, in the two-handed game."""
