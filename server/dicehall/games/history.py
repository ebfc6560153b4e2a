"""A finished game, found again in a room's log."""

from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple

from dicehall.games.fold import apply
from dicehall.games.private import Opened
from dicehall.games.state import Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Event
from dicehall_protocol.room import Abandoned, Finished, Started


class Played(NamedTuple):
    start: Room  # as it stood once `started` was applied: its players, seed, salts and key
    events: list[Event]  # from `started` to `finished`, private ones too
    end: Room  # as it stood once `finished` was applied


class Search:
    """Is shown a log's events, each just after it is applied, and keeps those of one game."""

    def __init__(self, game: int) -> None:
        self.played: Played | None = None  # stays None if the game was abandoned
        self._game = game
        self._start: Room | None = None
        self._events: list[Event] = []

    def add(self, room: Room, event: Event) -> bool:
        """Whether the game has ended. If so, the room must not be changed again."""
        if isinstance(event, Started) and event.game == self._game:
            self._start = deepcopy(room)
        if self._start is None:
            return False
        self._events.append(event)
        if isinstance(event, Finished):
            self.played = Played(self._start, self._events, room)
        return isinstance(event, Finished | Abandoned)


def played(log: Iterable[Event], game: int) -> Played:
    events, search = iter(log), Search(game)
    room = opened(next(events))
    for event in events:
        apply(room, event)
        if search.add(room, event):
            break
    if search.played is None:
        raise no_game(game)
    return search.played


def no_game(game: int) -> Refused:
    return Refused("no_game", f"This room has no finished game {game}.")


def opened(first: Event) -> Room:
    if not isinstance(first, Opened):
        raise ValueError("a log begins with `opened`")
    return Room(first.code, first.settings)
