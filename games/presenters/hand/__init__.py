"""One hand's details, score and replay, at the table or away from it."""
