"""A room's sockets on this worker, indexed so that telling a table costs the same in any room."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from dicehall.games.audience import Audience
from dicehall.rooms import metrics
from dicehall.rooms.viewer import Viewer

K = TypeVar("K")
Vantage = tuple[int | None, bool]


class Crowd:
    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()
        self.by_device: dict[str, set[Viewer]] = {}
        self._by_vantage: dict[Vantage, set[Viewer]] = {}

    def place(self, viewer: Viewer, vantage: Vantage) -> None:
        if viewer.vantage is None:
            self.viewers.add(viewer)
            self.by_device.setdefault(viewer.device, set()).add(viewer)
            metrics.SOCKETS.inc()
        else:
            _drop(self._by_vantage, viewer.vantage, viewer)
        viewer.vantage = vantage
        self._by_vantage.setdefault(vantage, set()).add(viewer)

    def remove(self, viewer: Viewer) -> None:
        viewer.left = True
        if viewer.vantage is not None:
            self.viewers.remove(viewer)
            _drop(self.by_device, viewer.device, viewer)
            _drop(self._by_vantage, viewer.vantage, viewer)
            viewer.vantage = None
            metrics.SOCKETS.dec()

    def among(self, audience: Audience) -> Iterator[Viewer]:
        for vantage in self._vantages(audience):
            yield from self._by_vantage[vantage]
        for device in audience.devices:
            yield from self.by_device.get(device or "", ())

    def tell(self, seq: int, heard: list[tuple[bytes, Audience]]) -> None:
        """Each viewer gets one message, with the events that they hear. It is built once a vantage."""
        if all(audience.everyone for _, audience in heard):
            if heard:
                post(self.viewers, _events(seq, [event for event, _ in heard]))
            return
        told: dict[Vantage, list[bytes]] = {}
        for event, audience in heard:
            for vantage in self._vantages(audience):
                told.setdefault(vantage, []).append(event)
        for vantage, events in told.items():
            post(self._by_vantage[vantage], _events(seq, events))

    def _vantages(self, audience: Audience) -> Iterable[Vantage]:
        if audience.everyone:
            return self._by_vantage
        wanted: set[Vantage] = {(table, host) for table in audience.tables for host in (False, True)}
        if audience.hosts:
            wanted.update(vantage for vantage in self._by_vantage if vantage[1])
        return [vantage for vantage in wanted if vantage in self._by_vantage]


def post(viewers: Iterable[Viewer], message: bytes) -> None:
    for viewer in viewers:
        viewer.outlet.post(message)


def _events(seq: int, events: list[bytes]) -> bytes:
    """An `Events` message, spliced from events that are already encoded."""
    return b'{"type":"events","seq":%d,"events":[%b]}' % (seq, b",".join(events))


def _drop(index: dict[K, set[Viewer]], key: K, viewer: Viewer) -> None:
    index[key].remove(viewer)
    if not index[key]:
        del index[key]
