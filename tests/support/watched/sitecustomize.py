"""Every Python process with this folder on its path notes each host that it turns to, and refuses all but loopback."""

import ipaddress
import os
import sys

_LOG = os.environ["WATCHED_HOSTS"]
_BY_NAME = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
_BY_ADDRESS = {"socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg"}


def _is_loopback(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _watch(event, arguments):
    if event in _BY_NAME and arguments[0] is not None:
        host = os.fsdecode(arguments[0])
    elif event in _BY_ADDRESS and isinstance(arguments[1], tuple):  # Otherwise it is a file's path.
        host = os.fsdecode(arguments[1][0])
    else:
        return
    allowed = _is_loopback(host)
    with open(_LOG, "a") as log:  # noqa: PTH123
        log.write(f"{'allowed' if allowed else 'refused'} {event} {host}\n")
    if not allowed:
        raise OSError(f"{host} is not on loopback")


sys.addaudithook(_watch)
