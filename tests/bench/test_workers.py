"""A short form of the benchmark of several workers. Only what holds at any speed is asserted."""

import pytest
from websockets.frames import Frame, Opcode

from bench.rig.websocket import WebSocket
from bench.workers import parts
from bench.workers.guests import Table
from bench.workers.party import Plan


@pytest.fixture
def plan(tmp_path):
    return Plan(tmp_path, tables=3, window=2.5)


@pytest.mark.slow
async def test_a_party_throws_flat_out_on_one_two_and_four_workers(plan):
    result = await parts.speed(plan._replace(window=0.5))
    assert [figures["throws_a_second"] > 0 for figures in result["by_workers"].values()] == [True] * 3
    assert result["by_workers"][1]["races_lost"] == 0


@pytest.mark.slow
async def test_the_writer_is_found_and_harmed(plan):
    result = await parts.failover(plan._replace(window=1))
    for fault in ("killed", "frozen"):
        assert max(result[fault]["moves_by_worker_before"]) > 0
        assert result[fault]["longest_gap_s"] >= 0.19  # the pace


@pytest.mark.slow
async def test_reactions_and_throws_cross_a_distant_redis(plan):
    for figures in (await parts.chat(plan))["by_workers"].values():
        assert figures["p50_ms"] >= 18  # the round trip, by timers that count whole milliseconds
        assert (figures["guests_who_missed_chat"], figures["refusals"]) == (0, {})


def test_more_workers_that_make_fewer_throws_break_the_promise():
    def broken(*rates, guests_cores=0.3):
        runs = [{"throws_a_second": rate, "guests_cores": guests_cores} for rate in rates]
        return parts.judge_speed([dict(zip((1, 2, 4), runs, strict=True))])["broken"]

    assert broken(1000, 900, 1200) == []
    assert broken(1000, 950, 890) == ["4 workers reach 0.9 of one"]
    assert broken(1000, 1000, 1000, guests_cores=0.98) == ["the guests leave one worker the limit"]


def test_a_table_that_never_throws_again_has_a_gap_until_the_end():
    table = Table(1, size=2, pace=0, sent=[0, 1, 2], seen=[0.5, 1.25])
    assert table.longest_gap(0, 10) == 8.75
    assert table.delays(0, 2) == [0.5, 0.25]
    assert len(table.delays(0, 3)) == 3


@pytest.mark.parametrize("chunk", [1, 7, 1000, 100_000])
def test_frames_of_any_length_are_read_however_they_are_cut(chunk):
    texts, heard = [b"a" * size for size in (1, 125, 126, 65_535, 65_536, 2)], []
    socket = WebSocket()
    socket.on_open, socket.on_text = lambda: heard.append("open"), heard.append
    stream = b"HTTP/1.1 101 Switching Protocols\r\n\r\n"
    stream += b"".join(Frame(Opcode.TEXT, text).serialize(mask=False) for text in texts)
    for at in range(0, len(stream), chunk):
        socket.data_received(stream[at : at + chunk])
    assert heard == ["open", *texts]
