"""The cryptography of Web Push: a message is encrypted for one browser, and signed as this server's."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from dicehall.store.log import Store
from dicehall_protocol.push import BrowserKeys

_HOUR_S = 3600
_AUTH_BYTES = 16


class ServerKey:
    def __init__(self, pem: bytes) -> None:
        self._vapid = Vapid.from_pem(pem)
        self._vapid.conf = {"no-strict": True}  # its check of the site's name refuses some real ones
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public = urlsafe_b64encode(point).rstrip(b"=").decode()

    def authorization(self, service: str, site: str, now_s: int) -> str:
        """One signature serves for an hour, as Apple's service asks."""
        return _signed(self._vapid, service, site, now_s // _HOUR_S)


@lru_cache(maxsize=64)
def _signed(vapid: Vapid, service: str, site: str, hour: int) -> str:
    return str(vapid.sign({"aud": service, "sub": site, "exp": (hour + 12) * _HOUR_S})["Authorization"])


async def server_key(store: Store) -> ServerKey:
    """The key of all workers. The first to ask makes it."""
    proposed = Vapid()
    proposed.generate_keys()
    return ServerKey(await store.secret("push", proposed.private_pem()))


def encrypt(message: bytes, keys: BrowserKeys) -> bytes:
    """Raises ValueError if the keys are not a browser's."""
    point, auth = (urlsafe_b64decode(text + "==") for text in (keys.p256dh, keys.auth))
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    if len(auth) != _AUTH_BYTES:
        raise ValueError(f"auth must be {_AUTH_BYTES} bytes")
    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(message, private_key=once, dh=point, auth_secret=auth))
