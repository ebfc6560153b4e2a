"""Everything that a room tells its sockets: events, fresh views, notes and a party's digests."""

from collections import deque
from typing import Any

import msgspec

from dicehall.games import audience, notes, views
from dicehall.games.catalogue import game_of
from dicehall.games.engine import require_welcome
from dicehall.rooms.bulletin import Bulletin
from dicehall.rooms.crowd import Crowd, post
from dicehall.rooms.options import Options
from dicehall.rooms.replica import Replica
from dicehall.rooms.viewer import Viewer, turn_away
from dicehall_protocol import Refused
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Note, Said

_note: msgspec.json.Decoder[Any] = msgspec.json.Decoder(Note)


class Herald:
    """Only to be called while the replica holds no draft."""

    def __init__(self, options: Options) -> None:
        self.crowd = Crowd()
        self._options = options
        self._notes: dict[str, deque[Note]] = {}
        self._digests: dict[bool, bytes | None] = {}  # with and without the overview, while they are current
        self.digest_due = False

    def announce(self, replica: Replica, bulletin: Bulletin) -> None:
        self.crowd.tell(replica.head.seq, bulletin.heard)
        self._digests.clear()
        self.digest_due = game_of(replica.room.settings).many_tables
        if bulletin.outdated:
            for viewer in {viewer for each in set(bulletin.outdated) for viewer in self.crowd.among(each)}:
                self.welcome(replica, viewer)

    def start_over(self, replica: Replica) -> None:
        bulletin = Bulletin()
        bulletin.outdated.append(audience.EVERYONE)
        self.announce(replica, bulletin)

    def welcome(self, replica: Replica, viewer: Viewer) -> None:
        room, options = replica.room, self._options
        try:
            require_welcome(room, viewer.device)
        except Refused as refusal:
            self.send_off(viewer, refusal)
        if viewer.left:
            return
        table = views.table_in_sight(room, viewer.device, viewer.watching)
        self.crowd.place(viewer, (table, room.is_host(viewer.device)))
        kept = [note for shelf in self._notes.values() if shelf[0].table in (None, table) for note in shelf]
        welcome = views.welcome(
            room,
            viewer.device,
            table,
            seq=replica.head.seq,
            notes=kept,
            now=options.clock(),
            build=options.build,
        )
        viewer.outlet.post(encode(welcome))
        viewer.digest = None
        if viewer.overview:
            self._post_digest(replica, viewer)

    def send_off(self, viewer: Viewer, refusal: Refused) -> None:
        self.crowd.remove(viewer)
        turn_away(viewer.outlet, refusal)

    def knows(self, note: Note) -> bool:
        shelf = self._notes.get(notes.shelf(note)[0], ())
        if isinstance(note, Said):  # a resend is later, but has the same id
            return any(
                isinstance(old, Said) and (old.id, old.player) == (note.id, note.player) for old in shelf
            )
        return note in shelf

    def pass_on(self, replica: Replica, payload: bytes) -> None:
        note: Note = _note.decode(payload)
        if not self.knows(note):
            topic, keep = notes.shelf(note)
            self._notes.setdefault(topic, deque(maxlen=keep)).append(note)
            post(self.crowd.among(audience.readers(replica.room, note)), payload)

    def post_digests(self, replica: Replica) -> None:
        if self.digest_due:
            for viewer in self.crowd.viewers:
                self._post_digest(replica, viewer)
        self.digest_due = False

    def _post_digest(self, replica: Replica, viewer: Viewer) -> None:
        digest = self._digest(replica, overview=viewer.overview)
        if digest and digest != viewer.digest:
            viewer.digest = digest
            viewer.outlet.post(digest)

    def _digest(self, replica: Replica, *, overview: bool) -> bytes | None:
        if overview not in self._digests:
            digest = views.digest(replica.room, overview=overview)
            self._digests[overview] = encode(digest) if digest else None
        return self._digests[overview]
