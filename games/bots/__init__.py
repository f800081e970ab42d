"""Computer players. Each is a pure function from a seat's view to a move, in whole numbers."""
