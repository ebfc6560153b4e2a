"""One worker's copy of a room.

Commands are decided on the copy itself, so that a move never pays for copying the room. Until the
store has answered, the copy is a draft that nobody may be shown. If the append fails, the copy is
rebuilt from a checkpoint.
"""

from dataclasses import dataclass, field
from random import getrandbits

from dicehall.games import Context, Room, apply, history, run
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


class Replica:
    def __init__(self, loaded: Stored) -> None:
        """As of the snapshot. `load` goes on to the head."""
        self.instance = loaded.instance
        self.room: Room
        self.touched = 0  # the time of the last commit
        self.term = Term("", 0)
        if loaded.snapshot:
            self.head, self._checkpoint = loaded.snapshot
        else:
            opened = history.opened(next(stored.events_of([loaded.commits[0].payload])))
            self.head, self._checkpoint = Head(0, ""), stored.pack_snapshot(0, opened)
        self._since_checkpoint: list[bytes] = []
        self._snapshot_size, self._growth = len(self._checkpoint), 0
        self.touched, self.room = stored.unpack_snapshot(self._checkpoint)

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
        self.confirm(commit, envelope, self.snapshot_with(commit, envelope.at))
        return envelope, effects

    async def draft(self, command: Command, context: Context, effects: CommitEffects) -> None:
        for event in run(self.room, command, context):
            effects.add(self.room, event, encode(event))
            if type(event) is Started:
                await pause()  # in a large room, the snapshot and the steps on either side of it are all long
                effects.starts[event.game] = stored.pack_snapshot(event.at, self.room)
                await pause()
            if len(effects.events) % _EVENTS_AT_ONCE == 0:
                await pause()

    def snapshot_with(self, commit: Commit, at: int) -> bytes | None:
        """The snapshot that goes with the commit just applied, if one is due."""
        due = self._growth + len(commit.payload) > max(_SNAPSHOT_AFTER_BYTES, self._snapshot_size)
        return stored.pack_snapshot(at, self.room) if due else None

    def confirm(self, commit: Commit, envelope: Envelope, snapshot: bytes | None) -> None:
        self.head, self.touched = commit.head, envelope.at
        if envelope.writer != self.term.writer:
            self.term = Term(envelope.writer, commit.head.seq)
        for answer in envelope.answers:
            self.term.answered[answer.sender] = answer.number
        self._since_checkpoint.append(commit.payload)
        self._growth += len(commit.payload)
        if snapshot:
            self._snapshot_size, self._growth = len(snapshot), 0
        commits = len(self._since_checkpoint)
        if snapshot or (
            commits >= _CHECKPOINT_AFTER_COMMITS
            and commits * _CHECKPOINT_BYTES_A_COMMIT >= len(self._checkpoint)
        ):
            self._checkpoint = snapshot or stored.pack_snapshot(envelope.at, self.room)
            self._since_checkpoint = []

    def discard_draft(self) -> None:
        _, self.room = stored.unpack_snapshot(self._checkpoint)
        for event in stored.events_of(self._since_checkpoint):
            apply(self.room, event)
