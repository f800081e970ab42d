"""The two-handed game: no bidding, a stock to draw from, and one meld for each trick won."""
