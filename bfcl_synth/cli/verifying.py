"""The `verify` command."""

COMMANDS = ()
