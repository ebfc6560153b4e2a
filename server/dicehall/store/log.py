"""What a store must do. Payloads are opaque: nothing here knows about games."""

from collections.abc import Awaitable, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

PAGE_BYTES = 200_000  # of a read, since other rooms' moves wait for it


class Head(NamedTuple):
    """A place in one room's log.

    Commit ids are random, so equal heads mean equal histories. That tells apart two rooms that had
    the same code, and a log that lost its last commits in a failover and has grown again.
    """

    seq: int
    id: str  # with no white space


class Commit(NamedTuple):
    """An entry of the log, counted from 1, or the snapshot of the room as of that entry."""

    head: Head
    payload: bytes


def check_order(parent: Head, commit: Commit) -> None:
    if commit.head.seq != parent.seq + 1:
        raise ValueError(f"commit {commit.head.seq} cannot follow commit {parent.seq}")


def is_full_page(commits: list[Commit], limit: int) -> bool:
    """Whether more may follow what `read` gave."""
    return len(commits) == limit or sum(len(commit.payload) for commit in commits) >= PAGE_BYTES


class Stored(NamedTuple):
    instance: str  # the id of the room's first commit
    snapshot: Commit | None
    commits: list[Commit]  # those after the snapshot


class Gauge(NamedTuple):
    now_ms: int | None  # by the store's clock, if it has one of its own
    full: float  # from 0 to 1, or over; of the fullest primary, and 0 if the limit is unknown


class StoreError(Exception):
    """The store cannot be opened. The message is one line that names the cause, with no password."""


class Unavailable(StoreError):
    """The store is down, slow or full. A write that raised this may still have happened."""


class Full(Unavailable):
    """The store has no room for a write. It still reads, and deletes."""


class Diverged(Exception):
    """The log does not hold that head: the room is gone, is another room, or lost commits."""


class Follower(Protocol):
    """Hears what other workers do to a room, once its own worker has taken a lease.

    These are hints: any may be lost or repeated.
    """

    def committed(self, parent: Head, commit: Commit) -> None: ...

    def forwarded(self, payload: bytes) -> None: ...

    def noted(self, payload: bytes) -> None: ...

    def missed(self) -> None:
        """Hints may have been lost (the subscription is new or renewed), or the room was deleted."""


class Store(Protocol):
    """One worker's handle. Every call ends within a few seconds, if need be with `Unavailable`.

    A room's calls take effect in the order in which they were made, even if the caller is cancelled. Notes,
    the cache, presence, listings, pictures and subscriptions belong to a room: they go with it, and without
    it there is nothing to write to.
    """

    worker: str  # the name by which other workers reach this one; empty if there can be none

    async def create(self, code: str, first: Commit, ttl_ms: int) -> bool:
        """Start a log, unless the code is taken."""

    async def load(self, code: str) -> Stored | None: ...

    async def read(self, code: str, after: Head | None, limit: int) -> list[Commit]:
        """The next commits after a head, or from the start, until they hold PAGE_BYTES. Raises `Diverged`."""

    def append(
        self, code: str, parent: Head, commit: Commit, ttl_ms: int, snapshot: bytes | None = None
    ) -> Awaitable[bool]:
        """Durably add a commit if the head is still `parent`, and renew all that the room stores.

        True also when this very commit is already there. The log is never trimmed.
        """

    async def delete(self, code: str) -> None: ...

    def follow(self, code: str, follower: Follower) -> None:
        """Set the room's one follower on this worker."""

    def unfollow(self, code: str) -> None: ...

    def forward(self, code: str, worker: str, payload: bytes) -> None:
        """Send a hint to the room's follower on another worker."""

    async def note(self, code: str, topic: str, payload: bytes, keep: int) -> None:
        """Keep a payload beside the log, among its topic's last `keep`, as long as the room lives."""

    async def notes(self, code: str) -> list[bytes]:
        """All that are kept, oldest first within a topic."""

    async def cache(self, code: str, head: Head, values: Mapping[str, bytes]) -> None:
        """Keep what was worked out from the log up to `head`: all of it, or none if the log lacks `head`."""

    async def cached(self, code: str, keys: Sequence[str]) -> list[bytes | None]: ...

    async def renew(self, lease_ms: int) -> frozenset[str]:
        """Extend this worker's lease, and name the workers that hold one. Proves that writes work."""

    async def gauge(self) -> Gauge:
        """It answers even when the store is full."""

    async def attend(self, code: str, devices: Collection[str]) -> set[str]:
        """Say who is connected to this worker, and learn who is connected to other leased workers."""

    async def list_room(self, code: str, payload: bytes | None, ttl_ms: int) -> None:
        """Put a room on the list of open tables for a while, or take it off."""

    async def listed(self, limit: int) -> list[bytes]:
        """The open tables, those with the longest to run first."""

    async def subscribe(self, code: str, device: str, payload: bytes | None, most: int) -> bool:
        """Set or erase a device's push subscriptions. False if the room is gone or has `most` others'."""

    async def subscriptions(self, code: str, devices: Sequence[str]) -> list[bytes | None]:
        """One for each device."""

    async def put_picture(self, code: str, key: str, payload: bytes | None) -> None:
        """Set or erase a picture. The caller bounds their number and size."""

    async def picture(self, code: str, key: str) -> bytes | None: ...

    async def secret(self, name: str, proposed: bytes) -> bytes:
        """The first value that was ever proposed under this name, by any worker. It never expires."""

    async def close(self) -> None:
        """Give up the lease and all connections."""
