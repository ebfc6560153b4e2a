"""A room's sockets on this worker, indexed so that telling a table costs the same in any room."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from dicehall.games.formats.base import Audience
from dicehall.rooms import metrics
from dicehall.rooms.viewer import Viewer, Viewpoint

K = TypeVar("K")


class ViewerIndex:
    def __init__(self) -> None:
        self.all: set[Viewer] = set()
        self.by_device: dict[str, set[Viewer]] = {}
        self._by_viewpoint: dict[Viewpoint, set[Viewer]] = {}

    def place(self, viewer: Viewer, viewpoint: Viewpoint) -> None:
        if viewer.viewpoint is None:
            self.all.add(viewer)
            self.by_device.setdefault(viewer.device, set()).add(viewer)
            metrics.SOCKETS.inc()
        else:
            _drop(self._by_viewpoint, viewer.viewpoint, viewer)
        viewer.viewpoint = viewpoint
        self._by_viewpoint.setdefault(viewpoint, set()).add(viewer)

    def remove(self, viewer: Viewer) -> None:
        viewer.left = True
        if viewer.viewpoint is not None:
            self.all.remove(viewer)
            _drop(self.by_device, viewer.device, viewer)
            _drop(self._by_viewpoint, viewer.viewpoint, viewer)
            viewer.viewpoint = None
            metrics.SOCKETS.dec()

    def among(self, audience: Audience) -> Iterator[Viewer]:
        for viewpoint in self._viewpoints(audience):
            yield from self._by_viewpoint[viewpoint]
        for device in audience.devices:
            yield from self.by_device.get(device or "", ())

    def tell(self, seq: int, heard: list[tuple[bytes, Audience]]) -> None:
        """Each viewer gets one message, with the events that they hear. It is built once a viewpoint."""
        if all(audience.everyone for _, audience in heard):
            if heard:
                post(self.all, _events(seq, [event for event, _ in heard]))
            return
        if any(audience.devices for _, audience in heard):
            self._tell_each(seq, heard)
            return
        told: dict[Viewpoint, list[bytes]] = {}
        for event, audience in heard:
            for viewpoint in self._viewpoints(audience):
                told.setdefault(viewpoint, []).append(event)
        for viewpoint, events in told.items():
            post(self._by_viewpoint[viewpoint], _events(seq, events))

    def _tell_each(self, seq: int, heard: list[tuple[bytes, Audience]]) -> None:
        told: dict[Viewer, list[bytes]] = {}
        for event, audience in heard:
            for viewer in set(self.among(audience)):
                told.setdefault(viewer, []).append(event)
        for viewer, events in told.items():
            viewer.socket.post(_events(seq, events))

    def _viewpoints(self, audience: Audience) -> Iterable[Viewpoint]:
        if audience.everyone:
            return self._by_viewpoint
        wanted: set[Viewpoint] = {
            Viewpoint(table, host) for table in audience.tables for host in (False, True)
        }
        if audience.hosts:
            wanted.update(viewpoint for viewpoint in self._by_viewpoint if viewpoint.host)
        return [viewpoint for viewpoint in wanted if viewpoint in self._by_viewpoint]


def post(viewers: Iterable[Viewer], message: bytes) -> None:
    for viewer in viewers:
        viewer.socket.post(message)


def _events(seq: int, events: list[bytes]) -> bytes:
    """An `Events` message, spliced from events that are already encoded."""
    return b'{"type":"events","seq":%d,"events":[%b]}' % (seq, b",".join(events))


def _drop(index: dict[K, set[Viewer]], key: K, viewer: Viewer) -> None:
    index[key].remove(viewer)
    if not index[key]:
        del index[key]
