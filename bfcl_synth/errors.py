"""The errors that a user is meant to read. Each message gives the cause and the fix."""


class SynthError(Exception):
    """The work failed. The command line exits with status 1."""


class InputError(SynthError):
    """A config, flag, task file or run folder cannot be used. The command line exits with status 2."""
