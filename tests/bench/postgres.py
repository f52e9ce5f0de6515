"""A PostgreSQL server on loopback, with its usual settings, for as long as a benchmark needs it."""
import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Server:
    port: int

    @property
    def odbc(self) -> str:
        return f"Driver=PostgreSQL Unicode;Server=127.0.0.1;Port={self.port};Database=postgres;UID=bench"

    def psql(self, *statements: str) -> list[str]:
        command = ["psql", "-X", "-v", "ON_ERROR_STOP=1", f"postgres://bench@127.0.0.1:{self.port}/postgres"]
        return command + [f"--command={statement}" for statement in statements]


@contextmanager
def running() -> Iterator[Server]:
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
    user = "nobody" if os.geteuid() == 0 else None  # It will not run as root.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        def run(program: str, *arguments: str) -> None:
            subprocess.run([str(programs / program), "-D", "data", *arguments],
                           cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run("initdb", "-U", "bench", "-A", "trust", "-E", "UTF8", "--locale", "C.UTF-8")
        run("pg_ctl", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -c unix_socket_directories=", "start")
        try:
            yield Server(port)
        finally:
            run("pg_ctl", "-m", "immediate", "stop")
