"""The networks on which guests may reach this machine, the likeliest first."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

from dicehall.web.config import Config
from dicehall_protocol.api import Network

_EVERY_INTERFACE = ("0.0.0.0", "::")
_CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
# What Linux, macOS and Windows call the adapters of VPNs, virtual machines and containers.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|anyconnect|hamachi|hyper-v|nordlynx|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
# Homes use the first, offices the second, and virtual machines mostly the third.
_PRIVATE = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def networks(config: Config) -> list[Network]:
    """None unless the server listens on them all. A container's own are no use to a guest."""
    if config.host not in _EVERY_INTERFACE or any(mark.exists() for mark in _CONTAINER_MARKS):
        return []
    return ranked(ifaddr.get_adapters(), config.port)


def ranked(adapters: Iterable[ifaddr.Adapter], port: int) -> list[Network]:
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not ((at := IPv4Address(ip.ip)).is_loopback or at.is_link_local):
                # A network with room for two addresses at most is a tunnel, whatever its name.
                virtual = bool(_VIRTUAL.search(adapter.nice_name)) or ip.network_prefix > 30
                rank = virtual, [at not in network for network in _PRIVATE]
                found.append((rank, Network(adapter.nice_name, f"http://{at}:{port}/")))
    return [network for _, network in sorted(found, key=lambda each: each[0])]
