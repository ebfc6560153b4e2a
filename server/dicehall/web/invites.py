"""Links and QR codes that work on a guest's device."""

from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import segno

from dicehall.web.config import Config
from dicehall_protocol import Refused
from dicehall_protocol.api import Invite

_MAX_URL = 300
_EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")


def check_root(url: str) -> str:
    """A site's root, with one slash at its end. Raises ValueError."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError("it must look like https://dice.example.org/ or http://192.168.1.5:8000/")
    if len(url) > _MAX_URL:
        raise ValueError(f"it is longer than {_MAX_URL} characters")
    return url.rstrip("/") + "/"


def root_url(config: Config, page: str) -> str:
    """Where guests should go, given the root by which the asking page was reached."""
    try:
        root = check_root(config.public_url or page)
    except ValueError as error:
        raise Refused("bad_message", f"The base is no site's address: {error}.") from None
    return (network_url(config) or root) if is_local(root) else root


def network_url(config: Config) -> str | None:
    """This machine's address on its network, if the server listens there. A container's is no use."""
    if config.host not in _EVERY_INTERFACE or any(
        map(Path.exists, map(Path, ("/.dockerenv", "/run/.containerenv")))
    ):
        return None
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not adapter.name.startswith(_VIRTUAL_ADAPTERS):
                address = ip_address(ip.ip)
                if not address.is_loopback and not address.is_link_local:
                    return f"http://{address}:{config.port}/"
    return None


def invite(root: str, code: str, card: int | None) -> Invite:
    url = f"{root}r/{code}" + (f"?card={card}" if card else "")
    if is_local(root):
        return Invite(url, None)
    return Invite(url, segno.make_qr(url, error="m").svg_data_uri(omitsize=True, light="#fff"))


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
