"""Two copies of a room on a real Redis. The test says when each runs, and which requests reach the writer."""

import asyncio

import pytest

from bench.rig.waiting import until
from dicehall.games import Context, open_room
from dicehall.rooms import forwarding
from dicehall.rooms.identity import new_code
from dicehall.rooms.jobs import CommandJob, ReadJob
from dicehall.rooms.log_sync import LogSync
from dicehall.rooms.options import Options
from dicehall.rooms.replica import Replica, commit_after
from dicehall.rooms.stored import commit_envelope
from dicehall.store.redis import open_redis
from dicehall_protocol.codec import encode
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.room import Lock, Sit
from tests.support.commits import HOUR, Ear


class Copy(Ear):
    def __init__(self, store, replica):
        super().__init__()
        self.woken = asyncio.Event()
        self.wake = self.woken.set
        self.sync = LogSync(store, replica, Options(), self)

    async def announce(self, effects, ours):
        pass

    def has_viewers(self):
        return True

    @property
    def room(self):
        return self.sync.replica.room

    async def run(self, *commands, read=True):
        """The refusal of each job that finishes, or None."""
        self.sync.waiting += [
            CommandJob(each, device="host", done=bool) if each else ReadJob(done=bool) for each in commands
        ]
        self.sync.behind |= read
        await self.sync.keep_up()
        await self.sync.run()
        finished, self.sync.finished = self.sync.finished, []
        return [job.refusal and job.refusal.code for job in finished]

    async def take(self, *places):
        """Decide the requests that have come, by their places in the order of arrival."""
        await until(lambda: len(self.requests) > max(places))
        for place in places:
            self.sync.request(forwarding.decode_request(self.requests[place]))
        await self.run()

    async def lose_patience(self):
        await self.woken.wait()


@pytest.fixture
async def copies(redis_url, monkeypatch):
    """The second has just lost a race to the first, and forwarded a `sit` for Ann."""
    monkeypatch.setattr(forwarding, "_QUIET_S", 3600)
    stores, code = [await open_redis(redis_url) for _ in range(2)], new_code()
    _, events = open_room(code, MooncakeSettings(seats=9), Context("host", 0, lambda: "00"))
    await stores[0].create(code, commit_after(None, commit_envelope(0, map(encode, events))), HOUR)
    writer, sender = [Copy(store, await Replica.load(await store.load(code))) for store in stores]
    stores[0].follow(code, writer)
    await until(lambda: writer.misses)
    await writer.run(Sit("Host", "0"))
    assert await sender.run(Sit("Ann", "1"), read=False) == []
    yield writer, sender
    for store in stores:
        await store.close()


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(forwarding, "PATIENCE_S", 3600)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(forwarding, "PATIENCE_S", 0.01)


def names(copy):
    return " ".join(player.name for player in copy.room.players.values())


async def test_the_writer_decides_and_its_refusals_come_back_in_the_log(patient, copies):
    writer, sender = copies
    await sender.run(Sit("Bo", "2"), None, Sit(" ", "3"))
    await writer.take(0, 1)
    assert await sender.run() == [None, None, None, "blank_name"]
    assert names(sender) == names(writer) == "Host Ann Bo"


async def test_a_request_is_decided_once_and_never_ahead_of_a_lost_one(patient, copies):
    writer, sender = copies
    await sender.run(Lock(True)), await sender.run(Sit("Bo", "2"), Lock(False))
    await writer.take(1, 2)
    assert (names(writer), writer.room.locked) == ("Host", False)
    await writer.take(0, 1, 2, 1)
    await writer.take(1)
    assert (names(writer), writer.room.locked) == ("Host Ann Bo", False)
    assert await sender.run() == [None] * 4


async def test_reads_and_refusals_wait_their_turn_and_add_nothing_to_the_log(patient, copies):
    writer, sender = copies
    assert await sender.run(None, Sit(" ", "2")) == []
    await writer.take(0)
    head = writer.sync.replica.head
    assert await sender.run() == [None, None, "blank_name"]
    assert (sender.sync.replica.head, len(writer.requests)) == (head, 1)


async def test_a_silent_writer_is_replaced_and_cannot_apply_the_request_when_it_thaws(impatient, copies):
    writer, sender = copies
    await sender.lose_patience()
    assert await sender.run(Lock(True)) == [None, None]
    await sender.run(Lock(False))
    await until(lambda: writer.requests)
    head = sender.sync.replica.head
    writer.sync.request(forwarding.decode_request(writer.requests[0]))
    await writer.run(read=False)
    assert (writer.sync.replica.head, names(writer)) == (head, "Host Ann")


async def test_a_request_from_an_earlier_term_is_not_taken_in_a_later_one(impatient, copies):
    writer, sender = copies
    await sender.lose_patience()
    await sender.run()
    await writer.run(Lock(True))
    head = writer.sync.replica.head
    await writer.take(0)
    assert writer.sync.replica.head == head


async def test_an_answer_whose_hint_was_lost_is_found_in_the_log(impatient, copies):
    writer, sender = copies
    await writer.take(0)
    await until(lambda: sender.run(read=False))
    assert sender.sync.replica.head == writer.sync.replica.head
