"""One address's large rooms share a pace for their bots."""

import asyncio

import pytest

from dicehall.games import Context, open_room, run, timers
from dicehall.rooms.allowance import Allowance
from dicehall.rooms.options import Options
from dicehall.rooms.timers import Timers
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.room import Start


@pytest.mark.parametrize(
    ("settings", "allowed", "rung"), [({"seats": 300, "table_size": 10}, 10, 10), ({"seats": 4}, 0, 1)]
)
async def test_bots_beyond_the_allowance_wait_but_not_in_a_small_room(settings, allowed, rung):
    context = Context("host", 0, lambda: "00")
    room, _ = open_room("AAAAAA", MooncakeSettings(**settings), context)
    list(run(room, Start(bots=settings["seats"]), context))
    rings, allowance = [], Allowance(allowed, per_second=1e-6, clock=lambda: 0)
    kept = Timers(Options(bot_delay=1000, clock=lambda: 10**6), None, rings.append, lambda: allowance)
    kept.arm(room, timers.every(room), on_time=True)
    for _ in range(5):
        await asyncio.sleep(0)
    assert (len(rings), kept.any_armed) == (rung, rung < len(room.play.tables))
    kept.clear()
