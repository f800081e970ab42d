"""Reading clubs, events and card nights for their pages."""
