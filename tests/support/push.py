"""A stand-in for a browser's push service, on loopback. It decrypts without the server's library."""

import json
import re
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from bench.rig.waiting import until


def _encode(raw):
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def _decode(text):
    return urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def signer(authorization):
    """The key that signed a request, and its claims. Raises if the signature is false."""
    signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+),k=(.+)", authorization).groups()
    halves = int.from_bytes(_decode(signature)[:32]), int.from_bytes(_decode(signature)[32:])
    _public_key(_decode(key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    return key, json.loads(_decode(signed.split(".")[1]))


class Inbox:
    """One browser's subscription, and what has come to it."""

    def __init__(self, endpoint):
        self.status = 201  # that the service answers
        self.messages = []
        self.headers = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _encode(self._point), "auth": _encode(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def receive(self, headers, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        self.headers.append(headers)
        self.messages.append(json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1]))

    async def bodies(self, count):
        """The texts of all its messages, once there are at least so many."""
        await until(lambda: len(self.messages) >= count)
        return [message["body"] for message in self.messages]


class PushService:
    """`with PushService() as service: Server(..., options=service.options)`."""

    def __enter__(self):
        inboxes = self._inboxes = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox = inboxes[self.path]
                inbox.receive(self.headers, self.rfile.read(int(self.headers["Content-Length"])))
                self.send_response_only(inbox.status)
                self.send_header("Content-Length", "0")
                self.end_headers()

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.options = {"push_services": (re.escape(self.url),)}
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def inbox(self):
        path = f"/{secrets.token_hex(8)}"
        self._inboxes[path] = Inbox(self.url + path)
        return self._inboxes[path]
