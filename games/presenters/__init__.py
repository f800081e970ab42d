"""What the table shows, worked out from a seat's view so that templates only lay it out."""
