"""The coach. Like the computer players, it is given one seat's view and nothing more."""
