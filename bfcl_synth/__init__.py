"""Verified multi-turn tool-use training data over BFCL's executable API classes."""
