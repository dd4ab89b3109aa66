"""Rolls teachers out against tasks."""
