"""The commands that wait for a room, and how a batch of them is decided."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from dicehall.games import Context, notes
from dicehall.rooms.bulletin import Bulletin
from dicehall.rooms.identity import new_seed
from dicehall.rooms.options import Options
from dicehall.rooms.refusals import internal
from dicehall.rooms.replica import Replica
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Move
from dicehall_protocol.messages import Note

log = logging.getLogger(__name__)

# Called once the job's fate is stored, while the replica holds no draft.
Done = Callable[[Refused | None], None]


@dataclass(slots=True)
class Job:
    """A command, or a timer's way to make one from the time. With neither, it only waits its turn."""

    command: Command | Callable[[int], Command | None] | None
    device: str | None = None
    done: Done | None = None
    # The outcome of the latest attempt.
    refusal: Refused | None = None
    note: Note | None = None
    moved: bool = False


def decide(replica: Replica, jobs: list[Job], options: Options, now: int) -> Bulletin:
    """Draft each job on the state that the one before left. A job that hits a bug spoils no other."""
    bulletin = Bulletin()
    for job in jobs:
        if job.refusal and job.refusal.code == "internal":
            continue
        drafted = len(bulletin.events)
        job.refusal, job.note, job.moved = None, None, False
        try:
            _attempt(
                replica, job, Context(job.device, now, new_seed, options.dice, options.max_games), bulletin
            )
        except Exception as error:
            if isinstance(error, Refused) and len(bulletin.events) == drafted:
                job.refusal = error.with_traceback(None)
                continue
            log.exception("A command failed", extra={"room": replica.room.code})
            job.refusal = internal()
            replica.discard_draft()
            return decide(replica, jobs, options, now)
    return bulletin


def _attempt(replica: Replica, job: Job, context: Context, bulletin: Bulletin) -> None:
    command = job.command(context.now) if callable(job.command) else job.command
    if command is None:
        return
    if isinstance(command, Move):
        replica.draft(command, context, bulletin)
        job.moved = True
    elif note := notes.note(replica.room, command, context):
        job.note = note
    else:
        replica.draft(command, context, bulletin)
