import pytest
from ifaddr import IP, Adapter

from dicehall.web import invites
from dicehall.web.config import Config
from dicehall.web.networks import ranked
from dicehall_protocol.api import Network

HOME, VPN = Network("wlan0", "http://192.168.1.5:80/"), Network("tun0", "http://10.8.0.2:80/")
LOCAL = "http://localhost/"


def adapter(line):
    name, _, network = line.rpartition(" ")
    address, prefix = network.split("/")
    return Adapter(
        "{a GUID, as on Windows}", name, [IP(address, int(prefix), name), IP(("fe80::1", 0, 2), 64, name)]
    )


@pytest.mark.parametrize(
    ("other", "local"),
    [
        ("utun3 192.168.200.2/24", "en0 10.0.0.5/24"),
        ("docker0 172.17.0.1/16", "eth0 203.0.113.5/24"),
        ("VirtualBox Host-Only Ethernet Adapter 192.168.56.1/24", "Intel(R) Wi-Fi 6 AX201 192.168.1.5/24"),
        (
            "Hyper-V Virtual Ethernet Adapter 172.25.0.1/20",
            "Realtek PCIe GbE Family Controller 172.16.4.9/22",
        ),
        ("office 192.168.9.2/32", "wlp3s0 10.1.2.3/16"),
        ("eth1 100.101.102.103/10", "eth2 192.168.1.5/24"),
    ],
)
def test_the_local_network_comes_first_and_the_others_can_still_be_chosen(other, local):
    found = ranked(map(adapter, ["lo 127.0.0.1/8", "unplugged 169.254.3.4/16", other, local]), 8000)
    assert [network.name for network in found] == [adapter(local).nice_name, adapter(other).nice_name]
    assert found[0].root == f"http://{adapter(local).ips[0].ip}:8000/"


def test_only_the_servers_own_machine_chooses_and_only_among_its_networks(tmp_path, monkeypatch):
    monkeypatch.setattr(invites, "networks", lambda config: [HOME, VPN])
    config = Config(tmp_path)
    roots = [invites.root_url(config, LOCAL, choice) for choice in (None, VPN.root, "http://10.9.9.9:80/")]
    assert roots == [HOME.root, VPN.root, HOME.root]
    assert invites.networks_to_choose(config, LOCAL, "127.0.0.1") == [HOME, VPN]
    assert invites.networks_to_choose(config, LOCAL, "192.168.1.9") == []
