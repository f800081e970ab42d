"""The pages of clubs, events and card nights."""
