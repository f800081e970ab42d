"""The lessons: their files, and playing them through the engine. It knows nothing of Django."""
