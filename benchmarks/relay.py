"""An endpoint that is answered through files, to try the roles' prompts on a model that has no API here.

    python -m benchmarks.relay DIR --each 3

Conversations go to DIR/1, DIR/2 and so on, so many to a folder. The newest message of a request is written to
NAME.prompt, and the request is answered once NAME.reply is there.
"""

import argparse
import asyncio
import threading
from pathlib import Path
from typing import Any

from tests.support.server import Request, Server, completion


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=1)
    flags = parser.parse_args()
    numbers: dict[str, int] = {}

    async def respond(request: Request) -> dict[str, Any]:
        messages = request.body["messages"]
        number = numbers.setdefault(messages[0]["content"], len(numbers))
        prompt = flags.folder / str(number // flags.each + 1) / f"c{number + 1}-{len(messages) // 2 + 1}.prompt"
        prompt.parent.mkdir(parents=True, exist_ok=True)
        prompt.write_text(messages[-1]["content"], encoding="utf-8")
        while not prompt.with_suffix(".reply").exists():
            await asyncio.sleep(0.5)
        await asyncio.sleep(0.5)  # It may still be being written.
        return completion(prompt.with_suffix(".reply").read_text(encoding="utf-8"))

    with Server(respond, keep=False) as server:
        print(server.url, flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main()
