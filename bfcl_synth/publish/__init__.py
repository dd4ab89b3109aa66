"""Rows, and the dataset that holds them."""
