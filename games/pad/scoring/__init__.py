"""What a pad’s entries score, by the engine’s own functions. It knows nothing of Django."""
