"""Registers the deployments that prefect.yaml also lists, then runs what is submitted to them.

`bfcl-synth serve` starts this script with a config, and a file to create once the deployments exist.
"""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from prefect.flows import Flow, load_flow_from_entrypoint
from prefect.runner import Runner

from bfcl_synth.records import VARIANTS


async def serve(config: str, ready: Path) -> None:
    variants: dict[str, Any] = {
        variant or "all": {"config": config, "variant": variant} for variant in (*VARIANTS, None)
    }
    flows: dict[str, dict[str, Any]] = {"synth": variants}
    flows |= {function: {"default": {}} for function in ("shard", "ablate", "publish")}
    runner = Runner(name="bfcl-synth")
    for function, deployments in flows.items():
        entrypoint = f"{Path(__file__).with_name(f'{function}.py')}:{function}"
        flow: Flow[..., Any] = load_flow_from_entrypoint(entrypoint)
        for name, parameters in deployments.items():
            deployment = await flow.ato_deployment(name, parameters=parameters)
            deployment.entrypoint = entrypoint  # Prefect's own is relative, and fails where the package lies elsewhere.
            await runner.aadd_deployment(deployment)
    ready.touch()
    await runner.start()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(sys.argv[1], Path(sys.argv[2])))
