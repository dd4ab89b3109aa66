"""Checks published rows again, from nothing but the rows."""
