"""The `ablate` command."""

COMMANDS = ()
