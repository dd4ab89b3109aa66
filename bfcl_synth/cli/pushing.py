"""The `push` command."""

COMMANDS = ()
