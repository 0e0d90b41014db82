"""One module for each format, all fed by the same report."""
