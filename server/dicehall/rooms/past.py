"""A game that is over, as bytes. They cost a worker little to keep, and only a child process unpacks them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import dropwhile
from typing import NamedTuple

import msgspec

from dicehall.games import Room, apply, history
from dicehall.games.history import Played
from dicehall.rooms import stored
from dicehall.rooms.bookmarks import Bookmark
from dicehall.store.log import Commit, Head
from dicehall_protocol.base import Event
from dicehall_protocol.messages import Settings
from dicehall_protocol.room import Started


@dataclass(frozen=True)
class PastGame:
    instance: str  # with the number, it names the game among all others
    number: int


@dataclass(frozen=True)
class GameEnd(PastGame):
    settings: Settings
    rehearsal: bool
    season: int
    dice_key: str
    snapshot: bytes

    def room(self) -> Room:
        """As it stood once `finished` was applied."""
        return stored.unpack_snapshot(self.snapshot)[1]


class Ended(NamedTuple):
    end: GameEnd | None  # None if it was abandoned
    head: Head  # of the commit that ended it


@dataclass(frozen=True)
class GameLog(PastGame):
    """A stretch of a room's log that holds the whole game."""

    mark: Bookmark | None  # where the stretch begins, unless the log does too
    pages: list[bytes]  # of commits

    def played(self) -> Played:
        played = _Replay(self).search.played
        if played is None:
            raise history.no_game(self.number)
        return played

    def ended(self) -> tuple[Ended, dict[int, Bookmark]]:
        """Also the starts of the games that were passed on the way."""
        replay, end = _Replay(self), None
        if played := replay.search.played:
            room = played.end
            facts = room.settings, room.play.rehearsal, room.season, played.start.key
            end = GameEnd(self.instance, self.number, *facts, stored.pack_snapshot(0, room))
        return Ended(end, replay.head), replay.passed

    def commits(self) -> Iterator[Commit]:
        return (commit for page in self.pages for commit in msgspec.msgpack.decode(page, type=list[Commit]))


def pack_page(commits: list[Commit]) -> bytes:
    return msgspec.msgpack.encode(commits)


def holds_start(page: bytes, game: int) -> bool:
    """Without decoding. Users' text cannot pass for this, since its quotes are escaped."""
    return b'{"type":"started","game":%d,' % game in page


class _Replay:
    def __init__(self, log: GameLog) -> None:
        self.search = history.Search(log.number)
        self.passed: dict[int, Bookmark] = {}
        room, parent = None, log.mark.after if log.mark else None
        for commit in log.commits():
            self.head = commit.head
            events = stored.events_of([commit.payload])
            room = room or self._begin(log.mark, events)
            for event in events:
                apply(room, event)
                if isinstance(event, Started) and parent:
                    self.passed[event.game] = Bookmark(parent, stored.pack_snapshot(event.at, room))
                if self.search.add(room, event):
                    return
            parent = commit.head
        raise history.no_game(log.number)

    def _begin(self, mark: Bookmark | None, events: Iterable[Event]) -> Room:
        """Takes from the first commit the events that the room already holds."""
        if mark is None:
            return history.opened(next(iter(events)))
        _, room = stored.unpack_snapshot(mark.snapshot)
        rest = dropwhile(lambda event: not isinstance(event, Started) or event.game < room.games, events)
        self.search.add(room, next(rest))
        return room
