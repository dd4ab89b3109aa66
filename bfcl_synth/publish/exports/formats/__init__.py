"""A module for each export format, with a `FORMAT` in it."""
