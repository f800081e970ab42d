"""What templates draw, worked out from a seat's view. Nothing here runs a query."""
