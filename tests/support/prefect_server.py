"""Talks to a real Prefect server on loopback."""

import json
import socket
import urllib.request


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def call(api, path, body=None, method=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{api}/{path}", data, {"Content-Type": "application/json"}, method=method)
    with urllib.request.urlopen(request, timeout=60) as response:
        return json.loads(response.read() or "null")


def query(api, kind):
    return call(api, f"{kind}/filter", {})


def answers(api):
    try:
        return call(api, "health")
    except OSError:
        return False
