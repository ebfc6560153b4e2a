"""What a server costs and counts, read from outside it."""

from collections import Counter

import httpx
from prometheus_client.parser import text_string_to_metric_families

from bench.rig.processes import Child, ServerProcess


def cpu_seconds(child: Child) -> float:
    return sum(sum(member.cpu_times()[:2]) for member in child.family())


def resident_mib(child: Child) -> float:
    return sum(member.memory_info().rss for member in child.family()) / 2**20


def sockets_by_worker(server: ServerProcess) -> list[int]:
    """For each process that holds any of the server's connections, how many."""
    counts = (
        sum(
            each.status == "ESTABLISHED" and each.laddr[1:] == (server.port,)
            for each in member.net_connections("tcp")
        )
        for member in server.family()
    )
    return [count for count in counts if count]


async def read_metrics(http: httpx.AsyncClient, port: int) -> Counter[str]:
    """Dicehall's own metrics, without their prefix, each summed over its labels and rounded."""
    reply = await http.get(f"http://127.0.0.1:{port}/metrics")
    totals: Counter[str] = Counter()
    for family in text_string_to_metric_families(reply.raise_for_status().text):
        for sample in family.samples:
            if sample.name.startswith("dicehall_"):
                totals[sample.name.removeprefix("dicehall_")] += round(sample.value)
    return totals
