"""The four measurements. Each gives its figures, and the promises that it found broken."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, suppress
from math import ceil
from statistics import median
from time import perf_counter, process_time

from psutil import Process

from bench.rig.report import Result, broken, say
from bench.rig.waiting import until
from bench.workers.party import PATIENCE_S, TABLE_SIZE, Party, Plan, playing

_ROUND_TRIP_S = 0.02
_HUMAN_PACE_S = 2
_QUICK_PACE_S = 0.2
_WARM_UP_S = 1
# A party rests for less than two seconds, after which its workers would choose a writer again.
_SETTLING_S, _TURN_S = 0.2, 0.5
_CORES = ("workers_cores", "redis_cores", "guests_cores")


async def speed(plan: Plan) -> Result:
    """Every table throws as fast as it can, on one, two and four workers."""
    runs = []
    for _ in range(plan.runs):
        async with AsyncExitStack() as stack:
            parties = {}
            for workers in (1, 2, 4):
                parties[workers] = await stack.enter_async_context(playing(plan, workers=workers, pace=0))
                parties[workers].rest()
            runs.append(await _in_turns(parties, plan.window))
        say(f"flat out: {runs[-1]}")
    return judge_speed(runs)


def judge_speed(runs: list[dict[int, Result]]) -> Result:
    medians = {
        workers: {figure: median(run[workers][figure] for run in runs) for figure in figures}
        for workers, figures in runs[0].items()
    }
    shares = {
        workers: sorted(run[workers]["throws_a_second"] / run[1]["throws_a_second"] for run in runs)
        for workers in (2, 4)
    }
    promises = {
        f"{workers} workers reach 0.9 of one": median(each) >= 0.9 for workers, each in shares.items()
    }
    promises["the guests leave one worker the limit"] = medians[1]["guests_cores"] < 0.9
    return {
        "by_workers": medians,
        "share_of_one_worker": {
            workers: {
                "median": round(median(each), 2),
                "least": round(each[0], 2),
                "most": round(each[-1], 2),
            }
            for workers, each in shares.items()
        },
        "broken": broken(promises),
    }


async def _in_turns(parties: dict[int, Party], window: float) -> dict[int, Result]:
    """A shared machine's speed changes from second to second, so the parties take short turns on it."""
    for party in parties.values():
        await _flat_out(party, _TURN_S)  # to warm up
    turns = [
        {workers: await _flat_out(party, _TURN_S) for workers, party in parties.items()}
        for _ in range(ceil(window / _TURN_S))
    ]
    results = {}
    for workers, party in parties.items():
        seconds, throws, *cpu = map(sum, zip(*(turn[workers] for turn in turns), strict=True))
        results[workers] = {
            "throws_a_second": round(throws / seconds),
            **{name: round(used / seconds, 2) for name, used in zip(_CORES, cpu, strict=False)},
            "busiest_worker_us_a_throw": round(1e6 * max(cpu[len(_CORES) :]) / throws),
            "races_lost": sum(each["conflicts_total"] for each in await party.metrics()),
        }
    return results


async def _flat_out(party: Party, seconds: float) -> list[float]:
    """The time that passed, the throws made, and the CPU seconds: those in `_CORES`, then each worker's."""
    # Each is one process. Searching for its children would hold the guests up.
    workers, redis = [Process(each.pid) for each in party.workers], Process(party.redis.process.pid)

    def totals() -> tuple[float, ...]:
        cpu = [sum(each.cpu_times()[:2]) for each in (*workers, redis)]
        return perf_counter(), party.throws(), sum(cpu[:-1]), cpu[-1], process_time(), *cpu[:-1]

    party.play_on()
    await asyncio.sleep(_SETTLING_S)
    before = totals()
    await asyncio.sleep(seconds)
    after = totals()
    party.rest()
    return [now - then for now, then in zip(after, before, strict=True)]


async def distance(plan: Plan) -> Result:
    """Tables throw at a human pace while Redis is far, on one worker and on two."""
    by_workers = {}
    for workers in (1, 2):
        async with playing(plan, workers=workers, pace=_HUMAN_PACE_S, round_trip=_ROUND_TRIP_S) as party:
            by_workers[workers] = await party.time_throws(plan.window)
        say(f"Redis far, {workers} workers: {by_workers[workers]}")
    one, two = (figures["p99_ms"] for figures in by_workers.values())
    promises = {"with Redis far, p99 on two workers is at most twice that on one": two <= 2 * one}
    return {"by_workers": by_workers, "broken": broken(promises)}


async def failover(plan: Plan) -> Result:
    """Of three workers, the one that has been appending most is killed, or frozen and then thawed."""
    faults = {}
    for fault in ("killed", "frozen"):
        # A table with a guest on the lost worker would wait for that guest, whatever the server did.
        async with playing(plan, workers=3, pace=_QUICK_PACE_S, whole_tables=True) as party:
            faults[fault] = await _lose_writer(party, plan.window, frozen=fault == "frozen")
        say(f"writer {fault}: {faults[fault]}")
    promises = {
        f"a {fault} writer costs under 3 s": figures["longest_gap_s"] < 3 for fault, figures in faults.items()
    }
    return {**faults, "broken": broken(promises)}


async def _lose_writer(party: Party, window: float, *, frozen: bool) -> Result:
    await asyncio.sleep(_WARM_UP_S)
    before = await party.metrics()

    async def moves_since() -> list[int] | None:
        moves = [(now - then)["moves_total"] for now, then in zip(await party.metrics(), before, strict=True)]
        return moves if any(moves) else None

    moves = await until(moves_since, PATIENCE_S, every=_WARM_UP_S)
    writer = moves.index(max(moves))

    began = perf_counter()
    if frozen:
        party.workers[writer].freeze()
        await asyncio.sleep(window)
        party.workers[writer].thaw()  # it may still take itself for the writer
    else:
        party.workers[writer].kill()
    await asyncio.sleep(window / 2 if frozen else window)
    ended = perf_counter()

    others = [guest for guest in party.guests if guest.worker != writer]
    return {
        "moves_by_worker_before": moves,
        "longest_gap_s": round(max(guest.table.longest_gap(began, ended) for guest in others), 2),
        "dropped_guests": sum(guest.dropped for guest in others),
        "refusals": dict(sum((guest.refusals for guest in others), Counter[str]())),
    }


async def chat(plan: Plan) -> Result:
    """Every guest sends a reaction within a second, while Redis is far, on one worker and on two."""
    by_workers = {}
    for workers in (1, 2):
        async with playing(plan, workers=workers, pace=_HUMAN_PACE_S, round_trip=_ROUND_TRIP_S) as party:
            by_workers[workers] = await _react(party, plan.window)
        say(f"chat, {workers} workers: {by_workers[workers]}")
    results = by_workers.values()
    promises = {
        "chat holds no throw up for half a second": all(each["slowest_ms"] < 500 for each in results),
        "chat drops no guest": not any(each["dropped_guests"] for each in results),
        "every reaction reaches its table": not any(each["guests_who_missed_chat"] for each in results),
    }
    return {"by_workers": by_workers, "broken": broken(promises)}


async def _react(party: Party, window: float) -> Result:
    def missed() -> int:
        return sum(guest.chat_heard < TABLE_SIZE for guest in party.guests)

    async def react() -> None:
        for at, guest in enumerate(party.guests, 1):
            guest.command("say", id=f"reaction-{at}", text="bravo", reaction=True)
            if at % TABLE_SIZE == 0:
                await asyncio.sleep(1 / len(party.tables))

    figures, _ = await asyncio.gather(party.time_throws(window), react())
    with suppress(TimeoutError):
        await until(lambda: not missed(), PATIENCE_S)
    return {
        **figures,
        "dropped_guests": sum(guest.dropped for guest in party.guests),
        "guests_who_missed_chat": missed(),
        "refusals": party.refusals(),
    }
