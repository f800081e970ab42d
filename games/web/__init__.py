"""What the views share: identity, links, preferences, forms, middleware and rendering."""
