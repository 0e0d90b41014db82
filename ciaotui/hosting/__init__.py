"""The room around a table: its seats, codes, limits, stand-ins and pace."""
