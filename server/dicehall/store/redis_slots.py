"""Which primary of a Redis Cluster holds a key. redis-py's cluster client finds that out."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from redis.asyncio.cluster import RedisCluster
from redis.exceptions import MovedError, RedisClusterException, RedisError

from dicehall.store.log import StoreError

REFRESH_S = 0.25  # at least, from one reading of the map to the next
_ANSWER_S = 1.0  # for a node to give the map, before the next is asked

Address = tuple[str, int]

logger = logging.getLogger(__name__)


class SlotMap:
    def __init__(self, url: str, changed: Callable[[], None]) -> None:
        """`changed` is called after each reading of the map."""
        self.tags: dict[Address, str] = {}  # for each primary, a hash tag that leads to it
        try:
            self._client = RedisCluster.from_url(
                url, protocol=2, driver_info=None, socket_timeout=_ANSWER_S, socket_connect_timeout=_ANSWER_S
            )
        except (RedisClusterException, TypeError):
            raise StoreError(
                "the Redis URL is not valid for a cluster: write redis://[:PASSWORD@]HOST[:PORT]"
            ) from None
        # The URL's name may outlive all the addresses that the nodes gave.
        self._seeds = [(node.host, int(node.port)) for node in self._client.startup_nodes]
        self._changed = changed
        self._doubted = asyncio.Event()
        self._closed = False
        self._task = asyncio.create_task(self._watch())

    async def read(self) -> None:
        await self._client.nodes_manager.initialize(self._seeds)
        primaries, tags = self._client.get_primaries(), dict[Address, str]()
        for tag in map(str, count()):
            tags.setdefault(self.owner(tag), tag)
            if len(tags) == len(primaries) or len(tag) > 6:  # by then, every slot has come up
                break
        self.tags = tags
        self._changed()

    def owner(self, key: str) -> Address:
        node = self._client.get_node_from_key(key)
        assert node
        return node.host, int(node.port)

    def doubt(self) -> None:
        """Have the map read again soon."""
        self._doubted.set()

    async def correct(self, moved: MovedError) -> None:
        await self._client.nodes_manager.move_slot(moved)
        self.doubt()  # slots seldom move alone

    async def close(self) -> None:
        self._closed = True  # redis-py's time-outs can swallow a cancellation
        self._task.cancel()
        await asyncio.wait([self._task])
        for nodes in ("nodes_cache", "startup_nodes"):
            with suppress(RedisError, OSError):
                await self._client.nodes_manager.aclose(nodes)

    async def _watch(self) -> None:
        while not self._closed:
            await self._doubted.wait()
            self._doubted.clear()
            try:
                await self.read()
            except Exception as error:
                logger.debug("could not read the cluster's map: %r", error)  # the calls that fail say why
            await asyncio.sleep(REFRESH_S)
