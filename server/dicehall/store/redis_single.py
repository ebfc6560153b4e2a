"""One Redis. A single run of the script serves all the calls that wait, whatever their rooms."""

from collections.abc import Sequence

from dicehall.store.batch import Batcher
from dicehall.store.redis_hints import Hints
from dicehall.store.redis_link import Call, Link, Script, connection_to


class Single:
    def __init__(self, url: str, worker: str, replicas: int) -> None:
        self.hints = Hints(connection_to(url), worker)
        self._link = Link(connection_to(url), worker, replicas, self.hints.reconnect)
        self._batcher = Batcher(self._link.name, self._run)
        self.submit = self._batcher.submit

    def tags(self) -> Sequence[str]:
        """A stand-in for a room's code on each primary."""
        return ("0",)

    async def close(self) -> None:
        try:
            await self.hints.close()
            await self._batcher.close()
        finally:
            await self._link.close()

    async def _run(self, calls: list[Call]) -> Sequence[object]:
        (outcome,) = await self._link.run((Script(calls),))
        if isinstance(outcome, Exception):
            raise self._link.explain(outcome)
        return outcome
