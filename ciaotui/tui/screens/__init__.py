"""One module for each screen around the table."""
