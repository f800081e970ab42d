"""Ratings, matchpoints, ranks and the draw. It knows nothing of Django."""
