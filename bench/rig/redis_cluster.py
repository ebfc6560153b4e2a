"""A real Redis Cluster on loopback: three primaries, with a replica each."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

import redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from bench.rig.processes import RedisServer, free_port

PRIMARIES = 3


def wait_for(condition: Callable[[], object], seconds: float = 120) -> None:
    """A node that cannot answer yet counts as a no."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(redis.RedisError):
            if condition():
                return
        time.sleep(0.1)
    raise TimeoutError(f"the cluster did not settle within {seconds} s")


class ClusterNode(RedisServer):
    def __init__(self, directory: Path, *options: str) -> None:
        self.bus_port = free_port()
        clustered = ("--cluster-enabled", "yes", "--cluster-port", str(self.bus_port))
        super().__init__(directory, *clustered, "--repl-diskless-sync-delay", "0", *options)

    @property
    def id(self) -> str:
        return str(self.command("CLUSTER", "MYID").decode())

    @property
    def is_primary(self) -> bool:
        return bool(self.command("ROLE")[0] == b"master")

    def slots(self) -> list[tuple[int, int, int]]:
        """As this node sees them: each range's first and last slot, and its primary's port."""
        return sorted(
            (first, last, primary[1]) for first, last, primary, *_ in self.command("CLUSTER", "SLOTS")
        )

    def is_whole(self) -> bool:
        """Whether it serves, is linked with its partner, and has all that it holds on disk."""
        info: dict[str, Any] = self.command("INFO")
        linked = info.get("master_link_status") == "up" or info.get("slave0", {}).get("state") == "online"
        rewriting = info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]
        known = self.command("CLUSTER", "NODES")
        settled = known.count(b" connected") == 2 * PRIMARIES and known.count(b"slave") == PRIMARIES
        serving = b"cluster_state:ok" in self.command("CLUSTER", "INFO")
        return linked and not rewriting and serving and settled and b"fail" not in known


class RedisCluster:
    """Each node syncs every write unless `options` say otherwise."""

    def __init__(self, directory: Path, *options: str, node_timeout_ms: int = 2000) -> None:
        options = ("--cluster-node-timeout", str(node_timeout_ms), *options)
        self.nodes = [ClusterNode(directory / f"node-{n}", *options) for n in range(2 * PRIMARIES)]
        self.url = self.nodes[0].url

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            for node in self.nodes:
                stack.enter_context(node)
            self._form()
            stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        for node in self.nodes:
            node.kill()

    def restart(self) -> None:
        self.kill()
        for node in self.nodes:
            node.start()
        self.settle()

    def settle(self) -> None:
        """Wait until every node is whole, and all agree on the slots."""
        wait_for(
            lambda: (
                all(node.is_whole() for node in self.nodes)
                and len({tuple(node.slots()) for node in self.nodes}) == 1
            )
        )

    def primaries(self) -> list[ClusterNode]:
        return [node for node in self.nodes if node.is_primary]

    def replica_of(self, primary: ClusterNode) -> ClusterNode:
        return next(node for node in self.nodes if node.command("ROLE")[2] == primary.port)

    def owner(self, key: str) -> ClusterNode:
        """Of a key, or of the room with this code."""
        slot = key_slot(key.encode())
        port = next(port for first, last, port in self.primaries()[0].slots() if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)

    def hand_over(self, primary: ClusterNode) -> None:
        """A planned failover, as for an upgrade. The primary lives on as a replica."""
        replica = self.replica_of(primary)
        while not replica.is_primary:
            with suppress(redis.ResponseError, TimeoutError):  # Redis gives up a failover after 5 s
                replica.command("CLUSTER", "FAILOVER")
                wait_for(lambda: replica.is_primary, 6)
        wait_for(lambda: not primary.is_primary)
        self._announce(primary)
        self.settle()

    def moving(self, key: str, target: ClusterNode) -> Iterator[None]:
        """Move a key's slot as `redis-cli --cluster reshard` does, but yield at each stage on the way."""
        slot, source = key_slot(key.encode()), self.owner(key)
        target.command("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        source.command("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
        yield
        while keys := source.command("CLUSTER", "GETKEYSINSLOT", slot, 1):
            source.command("MIGRATE", "127.0.0.1", target.port, keys[0], 0, 60_000)
            yield
        for node in dict.fromkeys((target, source, *self.primaries())):
            node.command("CLUSTER", "SETSLOT", slot, "NODE", target.id)

    def _form(self) -> None:
        primaries, replicas = self.nodes[:PRIMARIES], self.nodes[PRIMARIES:]
        for n, node in enumerate(primaries):
            first, end = (REDIS_CLUSTER_HASH_SLOTS * each // PRIMARIES for each in (n, n + 1))
            node.command("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
        for n, node in enumerate(self.nodes):
            node.command("CLUSTER", "SET-CONFIG-EPOCH", n + 1)
        for node in self.nodes:
            self._announce(node)
        for primary, replica in zip(primaries, replicas, strict=True):
            wait_for(partial(replica.command, "CLUSTER", "REPLICATE", primary.id))
            self._announce(replica)
        self.settle()

    def _announce(self, node: ClusterNode) -> None:
        """Have a node tell all the others what it is, which is quicker than leaving it to gossip."""
        for other in self.nodes:
            if other is not node:
                node.command("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus_port)
