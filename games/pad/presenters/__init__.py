"""Turning a pad into what its templates draw."""
