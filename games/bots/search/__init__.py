"""Sharp's Monte Carlo search: sample the unseen cards, then roll each move out on them."""
