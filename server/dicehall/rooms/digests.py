"""A party's digests, each made and encoded once for all the viewers who are due the same one."""

from typing import Any

from msgspec import Struct

from dicehall.games import Room, views
from dicehall.rooms.viewer import Viewer
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Changes, Digest
from dicehall_protocol.party import Overview, Summary


class Digests:
    """Of a room as it is now. Make a new one when the room has changed."""

    def __init__(self) -> None:
        self._whole: dict[bool, Digest | None] = {}  # with and without the overview
        self._encoded: dict[bool, bytes] = {}
        # By the identity of an earlier digest, which is kept here so that no other can take it.
        self._changes: dict[int, tuple[Digest, bytes | None]] = {}

    def summary(self, room: Room) -> Summary | None:
        digest = self._digest(room, overview=False)
        return digest.summary if digest else None

    def _digest(self, room: Room, *, overview: bool) -> Digest | None:
        if overview not in self._whole:
            self._whole[overview] = views.digest(room, overview=overview)
        return self._whole[overview]

    def next_for(self, room: Room, viewer: Viewer) -> bytes | None:
        """The message to send, if there is any news. It counts as sent."""
        wanted = viewer.overview
        if (digest := self._digest(room, overview=wanted)) is None:
            return None
        known, viewer.known = viewer.known, digest if viewer.changes and wanted else None
        if known and known.overview and digest.overview and _same_tables(known.overview, digest.overview):
            if id(known) not in self._changes:
                changes = Changes(digest.summary, *_difference(known.overview, digest.overview))
                self._changes[id(known)] = known, None if known == digest else encode(changes)
            return self._changes[id(known)][1]
        if wanted not in self._encoded:
            self._encoded[wanted] = encode(digest)
        whole = self._encoded[wanted]
        if whole == viewer.digest and not known:
            return None
        viewer.digest = whole
        return whole


def _same_tables(old: Overview, new: Overview) -> bool:
    return [table.id for table in old.tables] == [table.id for table in new.tables]


def _difference(old: Overview, new: Overview) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """What changed in each table, and in the rest of the overview."""
    pairs = zip(old.tables, new.tables, strict=True)
    tables = [{"id": now.id, **_changed(then, now)} for then, now in pairs if then != now]
    return tables, {name: value for name, value in _changed(old, new).items() if name != "tables"}


def _changed(old: Struct, new: Struct) -> dict[str, Any]:
    return {
        name: value for name in new.__struct_fields__ if (value := getattr(new, name)) != getattr(old, name)
    }
