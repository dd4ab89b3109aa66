"""A run: its config, its folder, and the stages that fill it."""
