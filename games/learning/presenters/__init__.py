"""What the lessons' and the puzzles' templates draw. They run no queries."""
