import os
import subprocess
from contextlib import contextmanager


@contextmanager
def x_server(screen):
    """A display of our own, by name."""
    reader, writer = os.pipe()
    words = [
        "Xvfb",
        "-displayfd",
        str(writer),
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        screen,
    ]
    with subprocess.Popen(words, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader, encoding="ascii") as stream:
                yield f":{stream.readline().strip()}"
        finally:
            server.terminate()
