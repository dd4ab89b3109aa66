"""The `report` command."""

COMMANDS = ()
