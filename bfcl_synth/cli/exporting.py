"""The `export` command."""

COMMANDS = ()
