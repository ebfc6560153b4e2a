"""The play that goes on meanwhile: room after room, with players who keep all that they see and send."""

import asyncio
import math
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

import httpx

from bench.chaos.checker import Transcript
from bench.rig.guest import MOVED, Guest, attending, create_room
from bench.rig.waiting import until
from dicehall.rooms.identity import device_of
from dicehall_protocol.api import Created
from dicehall_protocol.base import Event, Move
from dicehall_protocol.five_dice import FiveDiceSettings
from dicehall_protocol.messages import Events, Settings, ToClient, Welcome
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.room import Start

_GAMES_A_ROOM = 2
_TURN_SECONDS = 1
_DOZES = 0.01  # of the turns under a timer
_DOUBLE_TAPS = 0.05


class Kind(NamedTuple):
    settings: Settings
    people: int  # bots fill the other seats
    think: float = 0.04  # seconds before a move, at most


# A turn timer would move on a game whose player is stuck, so some have none.
KINDS = (
    Kind(FiveDiceSettings(seats=4, turn_seconds=_TURN_SECONDS), 3),
    Kind(MooncakeSettings(seats=5, limit_laps=12), 3),
    Kind(
        MooncakeSettings(seats=12, table_size=4, limit_laps=8, break_seconds=0, turn_seconds=_TURN_SECONDS), 9
    ),
    Kind(FiveDiceSettings(seats=5, pace="together", turn_seconds=_TURN_SECONDS), 4),
    Kind(FiveDiceSettings(seats=3), 3),
    Kind(FiveDiceSettings(seats=20, pace="own", same_dice=True, stand_ins=False, fill_bots=False), 6),
    Kind(MooncakeSettings(seats=4, rules="xiamen", turn_seconds=_TURN_SECONDS), 3),
)


class RecordingGuest(Guest):
    def __init__(self, urls: Sequence[str], room: Created, seat: int, kind: Kind, random: Random) -> None:
        first = seat % len(urls)
        urls = [*urls[first:], *urls[:first]]
        super().__init__(urls, room.code, random, f"Guest {seat}", None if seat else room.token)
        self.transcript = Transcript(device_of(self.token), [], {})
        self.steps_answered: set[int | None] = set()
        self.latest_move = 0.0  # when it was made, in seconds since 1970
        self._think = kind.think
        self._timed = bool(kind.settings.turn_seconds)

    def hesitation(self) -> float:
        if self._timed and self.random.random() < _DOZES:
            return _TURN_SECONDS + self.random.uniform(-0.02, 0.05)  # the tap races the time-out
        return self.random.uniform(0, self._think)

    def tap(self, move: Move) -> None:
        self.transcript.sent[move.step] = move
        super().tap(move)
        if self.random.random() < _DOUBLE_TAPS:
            asyncio.get_running_loop().call_later(self.random.choice((0, 0.002, 0.05)), self.link.send, move)

    def receive(self, message: ToClient, frame: bytes) -> None:
        if isinstance(message, Welcome | Events):
            self.transcript.seen.append(frame)
        super().receive(message, frame)

    def hear(self, event: Event) -> None:
        if isinstance(event, MOVED):
            self.steps_answered.add(self.step)
            self.latest_move = event.at / 1000
        super().hear(event)


class RoomSeries:
    """Holds one room of a kind at a time."""

    def __init__(self, urls: Sequence[str], kind: Kind, random: Random) -> None:
        self.rooms: dict[str, list[RecordingGuest]] = {}
        self.code = ""  # of the present room
        self.closing = False  # the game in play is the last
        self._earlier_moves = 0
        self._urls = urls
        self._kind = kind
        self._random = random

    @property
    def moves(self) -> int:
        """Those that somebody heard."""
        steps = {step for guest in self.rooms.get(self.code, ()) for step in guest.steps_answered}
        return self._earlier_moves + len(steps)

    def has_resumed(self, since: float) -> bool:
        """Whether everyone is connected, and has seen a newer move unless their table has ended."""
        guests = self.rooms.get(self.code, ())
        return any(guest.latest_move > since for guest in guests) and all(
            guest.link.live and (guest.latest_move > since or guest.step is None) for guest in guests
        )

    async def run(self, http: httpx.AsyncClient) -> None:
        while not self.closing:
            with suppress(httpx.HTTPError):
                room = await create_room(http, self._random.choice(self._urls), self._kind.settings)
                await self._play(room)
                continue
            await asyncio.sleep(0.1)

    async def _play(self, room: Created) -> None:
        self._earlier_moves, self.code = self.moves, room.code
        guests = self.rooms[room.code] = [
            RecordingGuest(self._urls, room, seat, self._kind, Random(self._random.random()))
            for seat in range(self._kind.people)
        ]
        async with attending(guests):
            await until(lambda: all(guest.you for guest in guests), math.inf, every=0.2)
            for game in range(1, _GAMES_A_ROOM + 1):
                await _play_game(guests, game)
                if self.closing:
                    break


async def _play_game(guests: list[RecordingGuest], game: int) -> None:
    guests[0].link.send(Start(game))
    await until(lambda: all(guest.has_finished(game) for guest in guests), math.inf, every=0.2)
