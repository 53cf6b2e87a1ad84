"""A stand-in push service on loopback. It checks the signature and decrypts, as a phone would."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class PushService:
    def __init__(self):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.status, self.requests = 201, []
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                service.requests.append((self.path, self.headers, body))
                self.send_response(service.status)
                self.send_header("Location", f"{service.address}/elsewhere")
                self.end_headers()

            def log_message(self, *arguments):
                pass

        self.server = HTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def subscription(self, name="phone"):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {
            "endpoint": f"{self.address}/{name}",
            "public_key": encoded(point),
            "auth_secret": encoded(self.secret),
        }

    def take(self):
        """Returns the payloads that have come since the last call."""
        requests, self.requests = self.requests, []
        assert all(Vapid.verify(headers["Authorization"]) for _, headers, _ in requests)
        return [
            json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret))
            for _, _, body in requests
        ]
