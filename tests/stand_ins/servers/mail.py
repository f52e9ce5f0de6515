"""A real SMTP server, and a webhook, on loopback.

Usage: mail.py FOLDER plain|starttls|smtps|webhook

Each message becomes a line of FOLDER/mail.jsonl. While FOLDER/refuse exists, all are turned away.
The webhook does not answer while FOLDER/stall exists, and no mail is taken for gone@example.com.
With TLS it writes FOLDER/ca.pem, and wants the user "ops" with the password "s3cret-pw".
"""
import asyncio
import datetime
import email
import email.policy
import ipaddress
import json
import logging
import ssl
import sys
import time
import warnings
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

folder, mode = Path(sys.argv[1]), sys.argv[2]


def keep(message):
    if (folder / "refuse").exists():
        return False
    with open(folder / "mail.jsonl", "a") as kept:
        kept.write(json.dumps(message) + "\n")
    return True


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        while (folder / "stall").exists():
            time.sleep(0.05)
        taken = keep(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.send_error(503, explain=self.path) if not taken else self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class Mailbox:
    async def handle_RCPT(self, server, session, envelope, address, options):
        if address == "gone@example.com":
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        taken = keep({"to": envelope.rcpt_tos, "headers": sorted(message.keys()),
                      "subject": message["subject"], "body": message.get_content(),
                      "tls": server.transport.get_extra_info("ssl_object") is not None})
        return "250 OK" if taken else "451 Try again later"


def tls_context():
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "mail test")])
    now, day = datetime.datetime.utcnow(), datetime.timedelta(days=1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    certificate = (x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
                   .add_extension(address, False).sign(key, hashes.SHA256()))
    pem = serialization.Encoding.PEM
    (folder / "ca.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "mail.key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "ca.pem", folder / "mail.key")
    return context


def authenticate(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"ops", b"s3cret-pw"), handled=False)


async def serve_mail():
    context = None if mode == "plain" else tls_context()
    upgrades = mode == "starttls"
    server = await asyncio.get_running_loop().create_server(
        lambda: SMTP(Mailbox(), hostname="localhost", tls_context=context if upgrades else None,
                     authenticator=authenticate, auth_required=mode != "plain", auth_require_tls=upgrades),
        "127.0.0.1", 0, ssl=context if mode == "smtps" else None)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


logging.disable()
warnings.simplefilter("ignore")
if mode == "webhook":
    hook = HTTPServer(("127.0.0.1", 0), Webhook)
    print(hook.server_port, flush=True)
    hook.serve_forever()
asyncio.run(serve_mail())
