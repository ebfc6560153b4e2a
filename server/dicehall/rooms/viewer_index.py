"""A room's sockets on this worker, indexed so that telling a table costs the same in any room."""

from collections.abc import Collection
from itertools import islice
from typing import TypeVar

from dicehall.games.formats.base import Audience
from dicehall.rooms import metrics
from dicehall.rooms.scheduler import Share, pause
from dicehall.rooms.viewer import Viewer, Viewpoint

K = TypeVar("K")

_WRITES_AT_ONCE = 32


class ViewerIndex:
    def __init__(self, share: Share) -> None:
        self.all: set[Viewer] = set()
        self.by_device: dict[str, set[Viewer]] = {}
        self.seatless: set[Viewer] = set()  # neither players nor hosts
        self._by_table: dict[int | None, set[Viewer]] = {}
        self._hosts: set[Viewer] = set()
        self._share = share
        self._unflushed: dict[Viewer, None] = {}  # those who have waited longest first

    def place(self, viewer: Viewer, viewpoint: Viewpoint, seatless: bool) -> None:
        if viewer.viewpoint is None:
            self.all.add(viewer)
            self.by_device.setdefault(viewer.device, set()).add(viewer)
            metrics.SOCKETS.inc()
        else:
            _drop(self._by_table, viewer.viewpoint.table, viewer)
        viewer.viewpoint = viewpoint
        self._by_table.setdefault(viewpoint.table, set()).add(viewer)
        (self._hosts.add if viewpoint.host else self._hosts.discard)(viewer)
        (self.seatless.add if seatless else self.seatless.discard)(viewer)

    def remove(self, viewer: Viewer) -> None:
        viewer.left = True
        if viewer.viewpoint is not None:
            self.all.remove(viewer)
            self._hosts.discard(viewer)
            self.seatless.discard(viewer)
            _drop(self.by_device, viewer.device, viewer)
            _drop(self._by_table, viewer.viewpoint.table, viewer)
            viewer.viewpoint = None
            metrics.SOCKETS.dec()

    def among(self, audience: Audience) -> set[Viewer]:
        """The set may be one of the index's own, so do not change it."""
        everyone, hosts, tables, devices = audience
        if everyone:
            return self.all
        if len(tables) == 1 and not (hosts or devices):
            return self._by_table.get(tables[0]) or set()
        found = set(self._hosts if hosts else ())
        for table in tables:
            found.update(self._by_table.get(table, ()))
        for device in devices:
            found.update(self.by_device.get(device or "", ()))
        return found

    def post(self, viewers: Collection[Viewer], message: bytes) -> None:
        """Writing to a whole party takes longer than a slice, so it is done a few sockets at a time."""
        if len(viewers) <= _WRITES_AT_ONCE:
            for viewer in viewers:
                viewer.socket.post(message)
            return
        if not self._unflushed:
            self._share.queue(self._flush_some)
        for viewer in viewers:
            viewer.socket.hold(message)
            self._unflushed[viewer] = None

    def _flush_some(self) -> None:
        some = list(islice(self._unflushed, _WRITES_AT_ONCE))
        for viewer in some:
            del self._unflushed[viewer]
        if self._unflushed:
            self._share.queue(self._flush_some)
        for viewer in some:
            viewer.socket.flush()

    async def tell(self, seq: int, heard: list[tuple[Audience, list[bytes]]]) -> None:
        """Each viewer gets one message, with the events that they hear."""
        if len(heard) == 1:  # as after most moves
            self.post(self.among(heard[0][0]), _events(seq, heard[0][1]))
            return
        by_audience: dict[Audience, list[bytes]] = {}
        for audience, events in heard:
            by_audience.setdefault(audience, []).extend(events)
        # Nearly always the events are all for everyone, or each for one table. Then no two audiences
        # overlap, and a message is built once for each.
        if len(by_audience) == 1 or all(map(_is_one_table, by_audience)):
            for audience, events in by_audience.items():
                self.post(self.among(audience), _events(seq, events))
                await pause()
            return
        by_viewer: dict[Viewer, list[bytes]] = {}
        for audience, events in heard:
            for viewer in self.among(audience):
                by_viewer.setdefault(viewer, []).extend(events)
            await pause()
        for viewer, events in by_viewer.items():
            viewer.socket.post(_events(seq, events))
            await pause()


def _is_one_table(audience: Audience) -> bool:
    return len(audience.tables) == 1 and not (audience.hosts or audience.devices)


def _events(seq: int, events: list[bytes]) -> bytes:
    """An `Events` message, spliced from events that are already encoded."""
    return b'{"type":"events","seq":%d,"events":[%b]}' % (seq, b",".join(events))


def _drop(index: dict[K, set[Viewer]], key: K, viewer: Viewer) -> None:
    index[key].remove(viewer)
    if not index[key]:
        del index[key]
