"""A stand-in for Snowpipe's and Snowpipe Streaming's REST services, on the account of tests/snowflake.

Usage: snowflake_rest.py ACCOUNT_FOLDER

It follows Snowflake's documentation, and shares no code with the engine. It writes key.p8, whose
passphrase is "open sesame", checks each JWT against that key, and lists the calls in "calls".

Each line of "faults" spoils the next call of its kind, once: "append 503", "append 400 CODE",
"append cut_before", "append cut_after", "append invalid CODE" or "append pass". A channel commits a
batch only at the next call, so that reopening it discards the last; with "no_commits" it never does.
"""
import base64
import hashlib
import json
import re
import sqlite3
import sys
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

folder = Path(sys.argv[1])
key = rsa.generate_private_key(65537, 2048)
public = key.public_key().public_bytes(serialization.Encoding.DER,
                                       serialization.PublicFormat.SubjectPublicKeyInfo)
ISSUER = "MYORG-ACCOUNT.LOADER.SHA256:" + base64.b64encode(hashlib.sha256(public).digest()).decode()
PIPE = r"/databases/DW/schemas/PUBLIC/pipes/([^/:]+)"
ROUTES = [("GET", r"/v2/streaming/hostname", "hostname"), ("POST", r"/oauth/token", "token"),
          ("POST", r"/v1/data/pipes/DW\.PUBLIC\.(\w+)/insertFiles", "insert"),
          ("GET", r"/v1/data/pipes/DW\.PUBLIC\.(\w+)/insertReport", "report"),
          ("PUT", rf"/v2/streaming{PIPE}/channels/([^/]+)", "open"),
          ("DELETE", rf"/v2/streaming{PIPE}/channels/([^/]+)", "drop"),
          ("POST", rf"/v2/streaming/data{PIPE}/channels/([^/]+)/rows", "append"),
          ("POST", rf"/v2/streaming{PIPE}:bulk-channel-status", "status")]
channels, tokens, one_at_a_time = {}, set(), threading.Lock()


class Refusal(Exception):
    pass


def account():
    return sqlite3.connect(folder / "account.sqlite", timeout=30)


def columns_of(database, pipe):
    table = pipe.removesuffix("-STREAMING")
    columns = database.execute('SELECT name, type, "notnull" FROM pragma_table_info(?)', [table]).fetchall()
    if not columns:
        raise Refusal(400, "ERR_TABLE_DOES_NOT_EXIST_NOT_AUTHORIZED")
    return table, columns


def fault_in(row, columns):
    for name, kind, required in columns:
        if row.get(name) is None and required:
            return 100072, f"NULL result in a non-nullable column {name}", name
        if row.get(name) is not None and "INT" in kind and not re.fullmatch(r"-?\d+", row[name]):
            return 100038, f"Numeric value '{row[name]}' is not recognized", name
    return None


class Channel:
    def __init__(self, pipe, name):
        self.pipe, self.name, self.code, self.pending, self.continuation = pipe, name, "SUCCESS", None, ""
        self.offset, self.parsed, self.errors, self.last_error = None, 0, 0, (None, None)

    def next_token(self):
        self.continuation = f"{uuid.uuid4()}+/="
        return self.continuation

    def commit(self):
        if self.pending is None or self.code != "SUCCESS" or (folder / "no_commits").exists():
            return
        (lines, self.offset), self.pending = self.pending, None
        with account() as database:
            table, columns = columns_of(database, self.pipe)
            insert = f'INSERT INTO "{table}" VALUES ({",".join("?" * len(columns))})'
            for line in lines:
                row = json.loads(line)
                self.parsed += 1
                if fault := fault_in(row, columns):
                    self.log(database, table, line, *fault)
                else:
                    database.execute(insert, [row.get(name) for name, _, _ in columns])

    def log(self, database, table, line, code, message, column):
        self.errors += 1
        self.last_error = (message, self.offset)
        details = {"channel_name": self.name, "offset_token_upper_bound": self.offset,
                   "error_data_truncated": False, "error_data_content_type": "json"}
        about = {"error_message": message, "error_source": column, "service": "snowpipe_streaming",
                 "details": details}
        database.execute("INSERT INTO standin_logged SELECT ?, ?, NULL, ?, ?, ? "
                         "WHERE ? IN (SELECT * FROM error_logging)",
                         [table, int(time.time()), code, json.dumps(about), json.dumps({"$1": line}), table])

    def status(self, errors_key):
        return {"channel_status_code": self.code, "last_committed_offset_token": self.offset,
                "rows_parsed": self.parsed, "rows_inserted": self.parsed - self.errors,
                errors_key: self.errors, "last_error_message": self.last_error[0],
                "last_error_offset_upper_bound": self.last_error[1]}


def next_fault(kind):
    path = folder / "faults"
    lines = path.read_text().splitlines() if path.exists() else []
    fault = next((line for line in lines if line.startswith(kind + " ")), None)
    if fault is None:
        return ["pass"]
    lines.remove(fault)
    path.write_text("".join(line + "\n" for line in lines))
    return fault.split()[1:]


class Service(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def hostname(self):
        return f"127.0.0.1:{self.server.server_port}"

    def token(self):
        form = parse_qs(self.body.decode())
        assert form == {"grant_type": ["urn:ietf:params:oauth:grant-type:jwt-bearer"],
                        "scope": [self.hostname()]}
        tokens.add(token := "scoped-" + uuid.uuid4().hex)
        return {"token": token}

    def insert(self, pipe):
        with account() as database:
            if not database.execute("SELECT 1 FROM standin_pipes WHERE name = ?", [pipe]).fetchall():
                raise Refusal(404, "390404")
            database.executemany("INSERT INTO standin_queue VALUES (?, ?)",
                                 [(pipe, file["path"]) for file in json.loads(self.body)["files"]])
        return {"responseCode": "SUCCESS"}

    def report(self, pipe):
        words = {"Loaded": "LOADED", "Load failed": "LOAD_FAILED", "Partially loaded": "PARTIALLY_LOADED"}
        rows = account().execute("SELECT file_name, status, row_parsed, row_count, first_error_message "
                                 "FROM standin_history WHERE pipe_name = ?", [pipe])
        return {"files": [{"path": path, "status": words[status], "complete": True, "rowsParsed": int(parsed),
                           "rowsInserted": int(loaded), "firstError": error}
                          for path, status, parsed, loaded, error in rows]}

    def open(self, pipe, name):
        assert json.loads(self.body) == {}
        columns_of(account(), pipe)
        channel = channels.setdefault(name.upper(), Channel(pipe, name.upper()))
        channel.code, channel.pending = "SUCCESS", None
        return {"next_continuation_token": channel.next_token(),
                "channel_status": channel.status("rows_error_count") | {"channel_status_code": "ACTIVE"}}

    def drop(self, pipe, name):
        if channels.pop(name.upper(), None) is None:
            raise Refusal(404, "ERR_CHANNEL_DOES_NOT_EXIST")
        return {}

    def append(self, pipe, name):
        channel = channels.get(name.upper())
        if channel is None or channel.code != "SUCCESS":
            raise Refusal(409, "ERR_CHANNEL_INVALID")
        if self.query["continuationToken"] != [channel.continuation]:
            raise Refusal(400, "STALE_CONTINUATION_TOKEN_SEQUENCER")
        if len(self.body) > 4_000_000:
            raise Refusal(413, "ERR_PAYLOAD_TOO_LARGE")
        assert self.body.endswith(b"\n") and self.headers["content-type"] == "application/x-ndjson"
        channel.commit()
        earlier = channel.pending[0] if channel.pending else []
        channel.pending = (earlier + self.body.decode().split("\n")[:-1], self.query["endOffsetToken"][0])
        return {"next_continuation_token": channel.next_token()}

    def status(self, pipe):
        known = [channels[name] for name in json.loads(self.body)["channel_names"] if name in channels]
        for channel in known:
            channel.commit()
        return {"channel_statuses": {channel.name: channel.status("rows_errors") for channel in known}}

    def authorise(self, kind):
        bearer = self.headers["authorization"].removeprefix("Bearer ")
        if kind in ("open", "drop", "append", "status"):
            if bearer not in tokens:
                raise Refusal(401, "390303")
            return
        try:
            claims = jwt.decode(bearer, key.public_key(), ["RS256"], issuer=ISSUER, leeway=5)
        except jwt.InvalidTokenError:
            raise Refusal(401, "390144")
        assert claims["sub"] == "MYORG-ACCOUNT.LOADER" and claims["exp"] - claims["iat"] <= 3600

    def answer(self, kind, names):
        """Gives None where the connection is to be cut."""
        self.authorise(kind)
        action, *code = next_fault(kind)
        if action.isdigit():
            raise Refusal(int(action), "".join(code))
        if action == "invalid":
            for channel in channels.values():
                channel.code = code[0]
        answer = None if action == "cut_before" else getattr(self, kind)(*names)
        return None if action == "cut_after" else answer

    def serve(self):
        url = urlsplit(self.path)
        self.query = parse_qs(url.query)
        size = int(self.headers.get("content-length", 0))
        self.body = self.rfile.read(size)
        kind, names = next((kind, match.groups()) for method, path, kind in ROUTES
                           if method == self.command and (match := re.fullmatch(path, unquote(url.path))))
        with one_at_a_time:
            with open(folder / "calls", "a") as calls:
                calls.write(kind + " ")
            try:
                status, answer = 200, self.answer(kind, names) if len(self.body) == size else None
            except Refusal as refusal:
                # It repeats the token, as a careless service might.
                said = "Refused " + self.headers["authorization"]
                status, answer = refusal.args[0], {"code": refusal.args[1], "message": said}
        if answer is None:
            self.close_connection = True
            return
        body = (answer if isinstance(answer, str) else json.dumps(answer)).encode()
        self.send_response(status)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_DELETE = serve

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def handle_error(self, request, client):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client)


(folder / "key.p8").write_bytes(key.private_bytes(
    serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8,
    serialization.BestAvailableEncryption(b"open sesame")))
server = Server(("127.0.0.1", 0), Service)
print(server.server_port, flush=True)
server.serve_forever()
