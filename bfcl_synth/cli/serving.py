"""The `serve` command."""

from typing import Annotated

from typer import Option

from bfcl_synth.cli import options


def serve(
    config: options.Recipe = "quickstart",
    port: Annotated[int, Option(min=1, max=65535, help="For the Prefect server, if none is configured.")] = 4200,
) -> None:
    """Serve the Prefect deployments, starting a loopback server if none is configured. Ctrl-C stops both."""
    from bfcl_synth.cli.prefect_host import host

    options.configure(config, None)
    host(config, port)


COMMANDS = (serve,)
