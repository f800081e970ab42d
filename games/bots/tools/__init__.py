"""Measuring and training the computer players. The site does not use these."""
