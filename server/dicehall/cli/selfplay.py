"""Whole games between bots, through the real engine and its dice, with no server or clock."""

from collections import deque
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from dicehall import bots
from dicehall.games import Context, open_room, run
from dicehall_protocol.messages import AnyTable, Settings
from dicehall_protocol.room import Start


def play(settings: Settings, games: int, seed: int, precomputed: object = None) -> Iterator[AnyTable]:
    """The table as each game left it. The same seed gives the same games."""
    random = Random(seed)
    host = Context("host", now=0, new_seed=lambda: random.randbytes(32).hex())
    server = replace(host, device=None)
    for _ in range(games):
        room, _events = open_room("SIMULATED", settings, host)
        deque(run(room, Start(), host), maxlen=0)  # `run` applies its events as they are taken
        (table,) = room.play.tables.values()
        while table.turn:
            level = room.players[table.turn.player].bot
            assert level, "nobody sat down, so bots fill every seat"
            deque(run(room, bots.move(level, table, precomputed), server), maxlen=0)
        yield table
