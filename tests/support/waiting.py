import socket
import time

PATIENCE = 120
"""Seconds. It only keeps a failure from hanging, so no machine is slow enough to meet it."""


def eventually(condition, seconds=PATIENCE):
    """Wait for something to become true, and return it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return value


def free_port():
    """A closed connection lingers on it, so for a minute only a server that names the port gets it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
