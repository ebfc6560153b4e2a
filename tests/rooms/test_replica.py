import pytest

from dicehall.games import Context, open_room
from dicehall.rooms import jobs
from dicehall.rooms.jobs import CommandJob
from dicehall.rooms.options import Options
from dicehall.rooms.replica import Replica, commit_after
from dicehall.rooms.stored import commit_envelope
from dicehall.store.log import Commit, Stored
from dicehall_protocol.codec import encode
from dicehall_protocol.mooncake import MooncakeSettings, Throw
from dicehall_protocol.room import Hello, Lock, Start


def finish(coroutine):
    """With no scheduler, it never waits."""
    with pytest.raises(StopIteration) as stop:
        coroutine.send(None)
    return stop.value.value


def job(command, device=None):
    return CommandJob(command, device=device)


class Log:
    """A room's commits and its latest snapshot, as a worker would store them."""

    def __init__(self, **settings):
        _, events = open_room("AAAAAA", MooncakeSettings(**settings), Context("host", 0, lambda: "00"))
        self.commits, self.snapshots = [commit_after(None, commit_envelope(0, map(encode, events)))], []
        self.replica = finish(Replica.load(self.stored()))

    def stored(self, snapshot=None):
        return Stored("instance", snapshot, self.commits[snapshot.head.seq if snapshot else 0 :])

    def draft(self, *batch, **options):
        return finish(jobs.decide(self.replica, list(batch), Options(**options), 0))

    def commit(self, *batch):
        events = self.draft(*batch).events
        snapshot = self.replica.snapshot_with(events, 0)
        envelope = commit_envelope(0, events, snapshot_size=len(snapshot))
        commit = commit_after(self.replica.head, envelope)
        self.replica.confirm(commit, envelope, snapshot)
        self.commits.append(commit)
        if snapshot:
            self.snapshots.append(Commit(commit.head, snapshot))

    def throw(self):
        return job(Throw(next(iter(self.replica.room.play.steps))))


def party(guests, throws):
    log = Log(seats=guests, table_size=10)
    log.commit(job(Start(), "host"))
    for _ in range(throws):
        log.commit(log.throw())
    return log


def test_a_discarded_draft_leaves_no_trace_wherever_it_falls():
    log = party(30, 0)
    for _ in range(150):
        before = encode(log.replica.room)
        log.draft(log.throw(), job(Hello("token-token", "Late"), "late"))
        assert encode(log.replica.room) != before
        log.replica.discard_draft()
        assert encode(log.replica.room) == before
        log.commit(log.throw())
    assert log.snapshots


def test_a_room_loads_the_same_from_the_start_and_from_each_snapshot():
    log = party(30, 300)
    assert len(log.snapshots) > 2
    for snapshot in (None, *log.snapshots):
        loaded = finish(Replica.load(log.stored(snapshot)))
        assert (loaded.room, loaded.head) == (log.replica.room, log.replica.head)


def test_snapshots_of_a_large_room_cost_in_proportion_to_its_log():
    log = party(1000, 3000)
    assert log.snapshots
    assert sum(len(each.payload) for each in log.snapshots) < 2 * sum(
        len(each.payload) for each in log.commits
    )


def test_a_replica_that_has_only_followed_can_discard_a_draft_and_takes_the_next_snapshot_on_time():
    log, writer = party(100, 400), party(100, 450)
    follower = finish(Replica.load(log.stored()))
    assert log.snapshots
    log.replica, before = follower, encode(follower.room)
    log.draft(log.throw())
    follower.discard_draft()
    assert encode(follower.room) == before
    for _ in range(50):
        log.commit(log.throw())
    assert [each.head.seq for each in log.snapshots] == [each.head.seq for each in writer.snapshots]


def test_a_command_that_hits_a_bug_spoils_no_other_in_its_batch(caplog):
    log = party(30, 0)

    def broken_dice(*roll):
        raise ZeroDivisionError

    batch = job(Lock(True), "host"), log.throw(), job(Lock(False), "guest")
    effects = log.draft(*batch, dice=broken_dice)
    assert [each.refusal and each.refusal.code for each in batch] == [None, "internal", "not_host"]
    assert effects.events == [
        b'{"type":"locked","locked":true}',
        b'{"type":"stamped","subjects":["lock:"],"at":0}',
    ]
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
