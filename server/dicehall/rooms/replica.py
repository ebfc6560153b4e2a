"""One worker's copy of a room.

Commands are decided on the copy itself, so that a move never pays for copying the room. Until the
store has answered, the copy is a draft that nobody may be shown. If the append fails, the copy is
rebuilt from a checkpoint.
"""

from random import getrandbits

from dicehall.games import Context, Room, apply, history, run
from dicehall.rooms import formats
from dicehall.rooms.bulletin import Bulletin
from dicehall.store.log import Commit, Head, Stored
from dicehall_protocol.base import Command
from dicehall_protocol.codec import encode

# A snapshot is stored once the log has grown by this much, or by the last snapshot's size if that is
# more. So snapshots at most double what a move writes, however large the room.
_SNAPSHOT_AFTER_BYTES = 16_384
# A large room's snapshots are far apart, and a lost race must not replay all that lies between.
_CHECKPOINT_AFTER_COMMITS = 100


def commit_after(head: Head | None, at: int, events: list[bytes]) -> Commit:
    seq = head.seq + 1 if head else 1
    return Commit(Head(seq, f"{getrandbits(64):016x}"), formats.pack_commit(at, events))


class Replica:
    def __init__(self, stored: Stored) -> None:
        self.instance = stored.instance
        self.room: Room
        self.touched = 0  # the time of the last commit
        if stored.snapshot:
            self.head, self._checkpoint = stored.snapshot
        else:
            opened = history.opened(next(formats.events_of([stored.commits[0].payload])))
            self.head, self._checkpoint = Head(0, ""), formats.pack_snapshot(0, opened)
        self._since_checkpoint: list[bytes] = []
        self._snapshot_size, self._growth = len(self._checkpoint), 0
        self.touched, self.room = formats.unpack_snapshot(self._checkpoint)
        for commit in stored.commits:
            self.follow(commit)

    def follow(self, commit: Commit) -> Bulletin:
        """Apply a commit that is already stored."""
        at, events = formats.unpack_commit(commit.payload)
        bulletin = Bulletin()
        for event, encoded in events:
            apply(self.room, event)
            bulletin.add(self.room, event, encoded)
        self.confirm(commit, at, self.snapshot_with(commit, at))
        return bulletin

    def draft(self, command: Command, context: Context, bulletin: Bulletin) -> None:
        for event in run(self.room, command, context):
            bulletin.add(self.room, event, encode(event))

    def snapshot_with(self, commit: Commit, at: int) -> bytes | None:
        """The snapshot that goes with the commit just applied, if one is due."""
        due = self._growth + len(commit.payload) > max(_SNAPSHOT_AFTER_BYTES, self._snapshot_size)
        return formats.pack_snapshot(at, self.room) if due else None

    def confirm(self, commit: Commit, at: int, snapshot: bytes | None) -> None:
        self.head, self.touched = commit.head, at
        self._since_checkpoint.append(commit.payload)
        self._growth += len(commit.payload)
        if snapshot:
            self._snapshot_size, self._growth = len(snapshot), 0
        if snapshot or len(self._since_checkpoint) >= _CHECKPOINT_AFTER_COMMITS:
            self._checkpoint, self._since_checkpoint = snapshot or formats.pack_snapshot(at, self.room), []

    def discard_draft(self) -> None:
        _, self.room = formats.unpack_snapshot(self._checkpoint)
        for event in formats.events_of(self._since_checkpoint):
            apply(self.room, event)
