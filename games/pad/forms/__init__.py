"""The pad’s forms."""
