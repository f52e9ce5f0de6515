"""Database servers on loopback, with their usual settings, for as long as a benchmark needs them."""
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Server:
    odbc: str
    client: Callable[[list[str]], list[str]]  # It gives the command that runs some statements.
    emptying: list[str]
    loading: Callable[[str, list[str]], list[str]]  # It takes a pipe-delimited file and its column names.


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def postgres() -> Iterator[Server]:
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
    user = "nobody" if os.geteuid() == 0 else None  # It will not run as root.
    port = free_port()

    def client(statements: list[str]) -> list[str]:
        command = ["psql", "-X", "-v", "ON_ERROR_STOP=1", f"postgres://bench@127.0.0.1:{port}/postgres"]
        return command + [f"--command={statement}" for statement in statements]

    def loading(path: str, names: list[str]) -> list[str]:
        return [f"CREATE TABLE peer ({', '.join(name + ' text' for name in names)})",
                f"\\copy peer FROM {path} CSV HEADER DELIMITER '|'"]

    with tempfile.TemporaryDirectory() as folder:
        def run(program: str, *arguments: str) -> None:
            subprocess.run([str(programs / program), "-D", "data", *arguments],
                           cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run("initdb", "-U", "bench", "-A", "trust", "-E", "UTF8", "--locale", "C.UTF-8")
        run("pg_ctl", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -c unix_socket_directories=", "start")
        try:
            odbc = f"Driver=PostgreSQL Unicode;Server=127.0.0.1;Port={port};Database=postgres;UID=bench"
            emptying = ["DROP SCHEMA public CASCADE", "CREATE SCHEMA public", "CHECKPOINT"]
            yield Server(odbc, client, emptying, loading)
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


@contextmanager
def mariadb() -> Iterator[Server]:
    port = free_port()

    def client(statements: list[str]) -> list[str]:
        return ["mariadb", "--no-defaults", "--local-infile", "-h", "127.0.0.1", "-P", str(port),
                "-u", "root", "-e", ";".join(statements)]

    def loading(path: str, names: list[str]) -> list[str]:
        return [f"CREATE TABLE bench.peer ({', '.join(name + ' LONGTEXT' for name in names)}) "
                "CHARACTER SET utf8mb4 COLLATE utf8mb4_bin",
                f"LOAD DATA LOCAL INFILE '{path}' INTO TABLE bench.peer CHARACTER SET utf8mb4 "
                "FIELDS TERMINATED BY '|' OPTIONALLY ENCLOSED BY '\"' IGNORE 1 LINES"]

    with tempfile.TemporaryDirectory() as folder:
        options = ["--no-defaults", f"--datadir={folder}/data"]
        options += ["--user=root"] if os.geteuid() == 0 else []
        subprocess.run(["mariadb-install-db", *options, "--auth-root-authentication-method=normal"],
                       check=True, capture_output=True)
        server = subprocess.Popen(["/usr/sbin/mariadbd", *options, "--bind-address=127.0.0.1",
                                   f"--port={port}", f"--socket={folder}/socket"], stderr=subprocess.DEVNULL)
        try:
            while subprocess.run(client(["CREATE DATABASE bench"]), capture_output=True).returncode != 0:
                if server.poll() is not None:
                    raise RuntimeError("MariaDB did not start")
                time.sleep(0.2)
            yield Server(f"Driver=MariaDB Unicode;Server=127.0.0.1;Port={port};Database=bench;UID=root",
                         client, ["DROP DATABASE bench", "CREATE DATABASE bench"], loading)
        finally:
            server.kill()
            server.wait()
