"""Whether 20% of requests failing changes any row."""

from collections.abc import Iterator

from bfcl_synth import generate_tasks, load_config
from tests.support.faults import a_fifth_fail
from tests.support.runs import rows, run
from tests.support.server import Replayer, Server

TASKS = 200


def measure() -> Iterator[str]:
    tasks = list(generate_tasks(load_config(tasks=TASKS)))
    with Server(Replayer(tasks), keep=False) as clean:
        run(clean, tasks=TASKS, out="clean")
    for client in ("auto", "litellm"):
        with Server(Replayer(tasks, a_fifth_fail), keep=False) as server:
            run(server, tasks=TASKS, out=client, overrides={"teachers.0.client": client, "teachers.0.timeout": 3})
        failed = f"{1 - clean.count / server.count:.1%} of {server.count} requests failed"
        same = "the same" if rows(client) == rows("clean") else "DIFFERENT"
        yield f"client {client}: {failed}; {len(rows(client))} rows, {same} as a clean run's"
