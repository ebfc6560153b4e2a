"""One worker's copy of a room.

Commands are decided on the copy itself, so that a move never pays for copying the room. Until the
store has answered, the copy is a draft that nobody may be shown. If the append fails, the copy is
rebuilt from a checkpoint.
"""

from dataclasses import dataclass, field
from random import getrandbits
from typing import NamedTuple

from dicehall.games import Context, apply, history, run
from dicehall.rooms import stored
from dicehall.rooms.effects import CommitEffects
from dicehall.rooms.scheduler import pause
from dicehall.rooms.stored import Envelope
from dicehall.store.log import Commit, Head, Stored
from dicehall_protocol.base import Command
from dicehall_protocol.codec import encode
from dicehall_protocol.room import Started

# A snapshot is stored once the log has grown by this much, or by the last snapshot's size if that is
# more. So snapshots at most double what a move writes, however large the room.
_SNAPSHOT_AFTER_BYTES = 16_384
# A large room's snapshots are far apart, and a lost race must not replay all that lies between. A very
# large room's checkpoints are further apart too, so that they add no more to each of its moves.
_CHECKPOINT_AFTER_COMMITS = 100
_CHECKPOINT_BYTES_A_COMMIT = 8000
_EVENTS_AT_ONCE = 5


def commit_after(head: Head | None, envelope: Envelope) -> Commit:
    seq = head.seq + 1 if head else 1
    return Commit(Head(seq, f"{getrandbits(64):016x}"), encode(envelope))


@dataclass(slots=True)
class Term:
    """The unbroken run of one worker's commits that ends at the head. See forwarding.py."""

    writer: str
    first_seq: int
    answered: dict[str, int] = field(default_factory=dict)  # by sender, the number of its latest request


class _Checkpoint(NamedTuple):
    snapshot: bytes
    commits: list[bytes]  # since then

    def is_old(self) -> bool:
        count = len(self.commits)
        return count >= _CHECKPOINT_AFTER_COMMITS and count * _CHECKPOINT_BYTES_A_COMMIT >= len(self.snapshot)


class Replica:
    def __init__(self, loaded: Stored) -> None:
        """As of the snapshot. `load` goes on to the head."""
        self.instance = loaded.instance
        self.term = Term("", 0)
        if loaded.snapshot:
            self.head, snapshot = loaded.snapshot
        else:
            opened = history.opened(next(stored.events_of([loaded.commits[0].payload])))
            self.head, snapshot = Head(0, ""), stored.pack_snapshot(0, opened)
        self.touched, self.room = stored.unpack_snapshot(snapshot)  # `touched` is the last commit's time
        self._snapshot_size, self._growth = len(snapshot), 0
        # An old one is dropped, and the next draft makes another. So a worker that only follows makes none.
        self._checkpoint: _Checkpoint | None = _Checkpoint(snapshot, [])

    @classmethod
    async def load(cls, loaded: Stored) -> "Replica":
        replica = cls(loaded)
        for commit in loaded.commits:
            await replica.follow(commit)
        return replica

    async def follow(self, commit: Commit) -> tuple[Envelope, CommitEffects]:
        """Apply a commit that is already stored."""
        envelope, events = stored.unpack_commit(commit.payload)
        effects = CommitEffects()
        for count, (event, encoded) in enumerate(events):
            if count % _EVENTS_AT_ONCE == 0:
                await pause()
            apply(self.room, event)
            effects.add(self.room, event, encoded)
        self.confirm(commit, envelope)
        return envelope, effects

    async def draft(self, command: Command, context: Context, effects: CommitEffects) -> None:
        if self._checkpoint is None:
            self._checkpoint = _Checkpoint(stored.pack_snapshot(self.touched, self.room), [])
        for event in run(self.room, command, context):
            effects.add(self.room, event, encode(event))
            if type(event) is Started:
                await pause()  # in a large room, the snapshot and the steps on either side of it are all long
                effects.starts[event.game] = stored.pack_snapshot(event.at, self.room)
                await pause()
            if len(effects.events) % _EVENTS_AT_ONCE == 0:
                await pause()

    def snapshot_with(self, events: list[bytes], at: int) -> bytes:
        """The snapshot to store with the drafted events. It is empty unless one is due."""
        due = self._growth + sum(map(len, events)) > max(_SNAPSHOT_AFTER_BYTES, self._snapshot_size)
        return stored.pack_snapshot(at, self.room) if due else b""

    def confirm(self, commit: Commit, envelope: Envelope, snapshot: bytes = b"") -> None:
        self.head, self.touched = commit.head, envelope.at
        if envelope.writer != self.term.writer:
            self.term = Term(envelope.writer, commit.head.seq)
        for answer in envelope.answers:
            self.term.answered[answer.sender] = answer.number
        self._growth += len(commit.payload)
        if envelope.snapshot_size:
            self._snapshot_size, self._growth = envelope.snapshot_size, 0
        if snapshot:
            self._checkpoint = _Checkpoint(snapshot, [])
        elif self._checkpoint:
            self._checkpoint.commits.append(commit.payload)
            if self._checkpoint.is_old():
                self._checkpoint = None

    def discard_draft(self) -> None:
        if self._checkpoint:  # or else nothing was drafted
            _, self.room = stored.unpack_snapshot(self._checkpoint.snapshot)
            for event in stored.events_of(self._checkpoint.commits):
                apply(self.room, event)
