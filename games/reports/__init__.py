"""Reading the database for the pages that sum things up."""
