"""The kernels of the two-handed game."""
