"""Every write to a club. Lock a player first, then a game or a pad, and the club last."""
