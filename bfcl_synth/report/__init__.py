"""Figures about tasks and runs."""
