"""Rules of thumb: all that Normal knows. Nothing here imports the search."""
