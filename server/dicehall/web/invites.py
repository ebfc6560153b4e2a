"""Links and QR codes that work on a guest's device."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from dicehall.web.config import Config
from dicehall.web.networks import networks
from dicehall_protocol import Refused
from dicehall_protocol.api import Invite, Network

_MAX_URL = 300


def check_root(url: str) -> str:
    """A site's root, with one slash at its end. Raises ValueError."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError("it must look like https://dice.example.org/ or http://192.168.1.5:8000/")
    if len(url) > _MAX_URL:
        raise ValueError(f"it is longer than {_MAX_URL} characters")
    return url.rstrip("/") + "/"


def root_url(config: Config, page: str, network: str | None = None) -> str:
    """Where guests should go, given the root by which the asking page was reached, and a network's root."""
    try:
        root = check_root(config.public_url or page)
    except ValueError as error:
        raise Refused("bad_message", f"The base is no site's address: {error}.") from None
    roots = [each.root for each in networks(config)] if is_local(root) else []
    return network if network and network in roots else next(iter(roots), root)


def networks_to_choose(config: Config, page: str, client: str) -> list[Network]:
    """A machine's other addresses are nobody's business but its owner's."""
    if config.public_url or client not in ("127.0.0.1", "::1", "::ffff:127.0.0.1"):
        return []
    return networks(config) if is_local(page) else []


def invite(root: str, code: str, card: int | None, choice: list[Network]) -> Invite:
    url = f"{root}r/{code}" + (f"?card={card}" if card else "")
    if is_local(root):
        return Invite(url, None)
    return Invite(url, quick_qr(url), choice)


def quick_qr(url: str) -> str | None:
    """Quick enough for the event loop, since nearly all of a QR's cost is the choice of its mask."""
    return (
        None
        if is_local(url)
        else segno.make_qr(url, error="m", mask=2).svg_data_uri(omitsize=True, light="#fff")
    )


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
