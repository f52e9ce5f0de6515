"""A bucket in eu-west-1 on loopback, with Object Lock and a policy that demands a KMS key. It keeps nothing.

Usage: strict_s3.py
"""
import base64
import hashlib
from http.server import BaseHTTPRequestHandler, HTTPServer


class Bucket(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers["content-length"] or 0))
        if "/eu-west-1/" not in self.headers["authorization"]:
            status = 301
        elif self.command != "PUT":
            status = 404 if self.command == "HEAD" else 200
        elif self.headers["content-md5"] != base64.b64encode(hashlib.md5(body).digest()).decode():
            status = 400
        else:
            key = self.headers["x-amz-server-side-encryption-aws-kms-key-id"]
            status = 200 if key == "alias/pay" else 403
        self.send_response(status)
        self.send_header("x-amz-bucket-region", "eu-west-1")
        self.send_header("content-length", "0")
        self.end_headers()

    do_GET = do_HEAD = do_PUT = answer

    def log_message(self, *_):
        pass


server = HTTPServer(("127.0.0.1", 0), Bucket)
print(server.server_port, flush=True)
server.serve_forever()
