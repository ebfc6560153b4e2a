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


def played(log: Iterable[Event], game: int) -> Played:
    events = iter(log)
    room = opened(next(events))
    for event in events:
        apply(room, event)
        if isinstance(event, Started) and event.game == game:
            start, during = deepcopy(room), list[Event]([event])
            for later in events:
                apply(room, later)
                during.append(later)
                if isinstance(later, Abandoned):
                    break
                if isinstance(later, Finished):
                    return Played(start, during, room)
    raise Refused("no_game", f"This room has no finished game {game}.")


def opened(first: Event) -> Room:
    if not isinstance(first, Opened):
        raise ValueError("a log begins with `opened`")
    return Room(first.code, first.settings)
