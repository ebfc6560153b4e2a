"""The kinds of work that wait for a room, and how a batch of them is decided."""

import logging
from collections.abc import Callable, Sequence
from itertools import islice

from msgspec import Struct

from dicehall.games import Context, Room, engine
from dicehall.games.entry_index import EntryIndex
from dicehall.games.invited import index_of
from dicehall.games.private import SetGuestList
from dicehall.rooms.effects import CommitEffects
from dicehall.rooms.identity import new_seed
from dicehall.rooms.options import Options
from dicehall.rooms.refusals import internal
from dicehall.rooms.replica import Replica
from dicehall.rooms.scheduler import pause
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Move, NoteCommand
from dicehall_protocol.messages import Amend, Configure
from dicehall_protocol.room import Start

log = logging.getLogger(__name__)

_BATCH = 500
_HEAVY: tuple[type[Command], ...] = (Configure, Amend, Start, SetGuestList)
_HEAVY_IN_BATCH = 3

Done = Callable[[Refused | None], None]


class Job(Struct, kw_only=True, eq=False):
    device: str | None = None  # None for the server
    done: Done | None = None  # called once its fate is stored, while the replica holds no draft
    refusal: Refused | None = None  # of the latest attempt

    def command_at(self, now: int) -> Command | None:
        """What it asks of the engine."""
        return None

    def asks(self, kind: type[Command]) -> bool:
        return False


class CommandJob(Job):
    command: Command

    def command_at(self, now: int) -> Command:
        return self.command

    def asks(self, kind: type[Command]) -> bool:
        return type(self.command) is kind


class TimerJob(Job):
    """The server's own command, worked out only when its turn comes, since by then it may not be due."""

    work_out: Callable[[int], Command | None]

    def command_at(self, now: int) -> Command | None:
        return self.work_out(now)


class ReadJob(Job):
    """Only waits, until the replica is current and all jobs before it are done."""


class NoteJob(Job):
    """Chat or a tentative hold. It needs the room only to be checked."""

    command: NoteCommand


def batch_length(jobs: Sequence[Job]) -> int:
    """How many go into the next commit. Other rooms' moves wait while a large one is written."""
    if len(jobs) <= _HEAVY_IN_BATCH:
        return _BATCH
    heavy = (place for place, job in enumerate(jobs[:_BATCH], 1) if any(map(job.asks, _HEAVY)))
    return next(islice(heavy, _HEAVY_IN_BATCH - 1, None), _BATCH)


def context_of(job: Job, options: Options, now: int) -> Context:
    return Context(job.device, now, new_seed, options.dice, options.max_games)


async def decide(replica: Replica, jobs: Sequence[Job], options: Options, now: int) -> CommitEffects:
    """Draft each job on the state that the one before left. A job that hits a bug spoils no other."""
    effects = CommitEffects()
    for job in jobs:
        if job.refusal and job.refusal.code == "internal":
            continue
        if job is not jobs[0]:
            await pause()
        drafted = len(effects.events)
        job.refusal = None
        try:
            if command := job.command_at(now):
                if type(command) is SetGuestList:
                    await prepare(index_of(command.entries))
                await replica.draft(command, context_of(job, options, now), effects)
                effects.moves += isinstance(command, Move)
        except Exception as error:
            if isinstance(error, Refused) and len(effects.events) == drafted:
                job.refusal = error.with_traceback(None)
                continue
            log.exception("A command failed", extra={"room": replica.room.code})
            job.refusal = internal()
            replica.discard_draft()
            return await decide(replica, jobs, options, now)
    return effects


async def prepare(index: EntryIndex) -> None:
    """A decision cannot pause while it indexes a long guest list, so that is done first."""
    while index.build(20):
        await pause()


def would_write(room: Room, job: Job, options: Options, now: int) -> bool:
    """Whether a job would add to the log. A decision changes nothing until its first event is applied."""
    try:
        command = job.command_at(now)
        return command is not None and any(engine.decide(room, command, context_of(job, options, now)))
    except Exception:  # a refusal, or a bug that `decide` will meet and report
        return False
