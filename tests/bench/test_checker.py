"""The chaos run's checker passes a true account of real games, and catches each kind of forgery."""

import asyncio
import json
from copy import deepcopy
from random import Random

import pytest

from bench.chaos.checker import check
from bench.chaos.rooms import Kind, RoomSeries
from bench.chaos.run import read_log
from bench.rig.http import http_client
from bench.rig.waiting import until
from dicehall.store.sqlite import open_sqlite
from dicehall_protocol.five_dice import FiveDiceSettings
from dicehall_protocol.mooncake import MooncakeSettings
from tests.support.server import Server

KINDS = {
    "five_dice": Kind(FiveDiceSettings(seats=2), 2),
    "party": Kind(MooncakeSettings(seats=6, table_size=3, limit_laps=2, break_seconds=0), 4),
}


class Evidence:
    """A room's log, and what its host saw, as JSON that a test can tamper with."""

    def __init__(self, payloads, transcripts):
        self.log = [json.loads(payload) for payload in payloads]
        self.transcripts = transcripts
        self.seen = [json.loads(frame) for frame in transcripts[0].seen]

    def own_move(self):
        """A message that tells the host of their own first roll or throw, and that event in the log."""
        you = next(each["you"] for each in self.seen if each.get("you"))
        for message in self.seen:
            for event in message.get("events", ()):
                if event["type"] in ("rolled", "thrown") and event["player"] in you:
                    stored = self.log[message["seq"] - 1]["body"]
                    return message, stored[stored.index(event)]
        raise AssertionError("the host never moved")

    def harms(self):
        host, *others = self.transcripts
        host = host._replace(seen=[json.dumps(message).encode() for message in self.seen])
        payloads = [json.dumps(commit).encode() for commit in self.log]
        return {finding.harm for finding in check(payloads, [host, *others])}


async def one_game(url, kind):
    each = RoomSeries([url], kind, Random(1))
    async with http_client(30) as http:
        playing = asyncio.create_task(each.run(http))
        await until(lambda: each.rooms)
        each.closing = True
        await asyncio.wait_for(playing, 120)
    return each.code, [guest.transcript for guest in each.rooms[each.code]]


async def stored_log(directory, code):
    store = await open_sqlite(directory)
    try:
        return await read_log(store, code)
    finally:
        await store.close()


@pytest.fixture(scope="module", params=KINDS)
def truth(request, tmp_path_factory):
    directory = tmp_path_factory.mktemp("checker")
    with Server(directory) as server:
        code, transcripts = asyncio.run(one_game(server.url, KINDS[request.param]))
    return Evidence(asyncio.run(stored_log(directory, code)), transcripts)


@pytest.fixture
def evidence(truth):
    return deepcopy(truth)


def test_a_true_account_has_no_findings(evidence):
    assert evidence.harms() == set()


def test_a_log_that_lacks_the_last_commit_seen_is_a_loss(evidence):
    del evidence.log[evidence.seen[-1]["seq"] - 1 :]
    assert evidence.harms() == {"lost"}


def test_a_room_that_is_gone_is_a_loss(evidence):
    evidence.log.clear()
    assert "lost" in evidence.harms()


def test_a_move_that_a_connected_player_never_heard_is_a_loss(evidence):
    evidence.seen.remove(evidence.own_move()[0])
    assert evidence.harms() == {"lost"}


def test_a_welcome_from_before_what_was_seen_is_a_loss(evidence):
    evidence.seen.append(evidence.seen[0])
    assert evidence.harms() == {"lost"}


def test_a_move_that_is_told_twice_is_a_double(evidence):
    message, _ = evidence.own_move()
    evidence.seen.insert(evidence.seen.index(message), message)
    assert evidence.harms() == {"doubled"}


def test_a_move_that_is_stored_twice_is_a_double(evidence):
    message, move = evidence.own_move()
    stored = evidence.log[message["seq"] - 1]["body"]
    stored.insert(stored.index(move), move)
    assert "doubled" in evidence.harms()


def test_a_move_at_a_step_that_its_player_never_answered_is_a_double(evidence):
    evidence.transcripts[0].sent.popitem()
    assert evidence.harms() == {"doubled"}


def test_stored_dice_other_than_those_seen_are_a_change(evidence):
    dice = evidence.own_move()[1]["dice"]
    dice[0] = dice[0] % 6 + 1
    assert "changed" in evidence.harms()


def test_a_view_that_the_log_does_not_lead_to_has_diverged(evidence):
    evidence.seen[0]["room"]["locked"] = True
    assert evidence.harms() == {"diverged"}
