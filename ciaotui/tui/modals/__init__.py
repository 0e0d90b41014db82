"""Dialogs. Each is opaque, and dismisses with a value."""
