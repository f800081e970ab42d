"""Clubs, with their standings, duplicate events and card nights; and the weekly duplicate."""
