"""Lessons, puzzles and progress. It may import the rest of the site, which never imports it."""
