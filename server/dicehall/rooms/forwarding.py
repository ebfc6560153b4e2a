"""A busy room has one preferred writer, to which the other workers forward their commands.

Workers that race to append mostly lose, and each loss costs a rebuild of the room. So a worker that has
lost a race sends its commands to whoever appended last, until the room is quiet again.

This is for speed alone. The writer appends like anyone else, and its answers travel in the commit, so
the log says what became of every request. A request is good only during the writer's term, the unbroken
run of its commits. Any worker can end a term by appending, and then knows that its unanswered requests
never will be applied, even by a writer that was only frozen.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from dicehall.games import private
from dicehall.rooms.jobs import CommandJob, Job
from dicehall.rooms.refusals import from_wire, to_wire
from dicehall.rooms.replica import Term
from dicehall.rooms.stored import Answer
from dicehall_protocol.base import Command
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import ToServer
from dicehall_protocol.registry import union_of

PATIENCE_S = 1.0  # for an answer, before the sender ends the writer's term
_QUIET_S = 2.0  # with no commit, before a worker appends for itself again

if TYPE_CHECKING:
    _AnyCommand = Command
else:
    _AnyCommand = ToServer | union_of(Command, private.__name__)


class Request(msgspec.Struct, array_like=True):
    sender: str  # one worker's copy of the room
    number: int
    oldest: int  # the sender's first request that has no answer yet
    seq: int  # of the sender's head, which names the term
    commands: list[tuple[int, str | None, _AnyCommand]]  # each with its place among the jobs, and its device


decode_request = msgspec.json.Decoder(Request).decode


class Accepted(NamedTuple):
    """A request, as the writer decides it."""

    request: Request
    jobs: list[Job]

    def answer(self) -> Answer:
        places = (place for place, _, _ in self.request.commands)
        outcomes = zip(places, self.jobs, strict=True)
        refusals = {place: to_wire(job.refusal) for place, job in outcomes if job.refusal}
        return Answer(self.request.sender, self.request.number, refusals)


def accept(requests: Iterable[Request], term: Term) -> Iterator[Accepted]:
    """Those that were sent in this term, each once, and never one ahead of a request that was lost."""
    answered = dict(term.answered)
    for request in requests:
        last = answered.get(request.sender, 0)
        if request.seq >= term.first_seq and request.number == max(last + 1, request.oldest):
            answered[request.sender] = request.number
            yield Accepted(request, [CommandJob(command, device=by) for _, by, command in request.commands])


class _Sent(NamedTuple):
    number: int
    payload: bytes
    jobs: list[Job]


class Forwarder:
    """The sender's side: whether to forward, and the requests that await an answer."""

    def __init__(self, send: Callable[[str, bytes], None], wake: Callable[[], None]) -> None:
        """`send` takes a worker and a request. `wake` is called when an answer is overdue."""
        self._send = send
        self._wake = wake
        self._loop = asyncio.get_running_loop()
        self._sender = secrets.token_hex(4)
        self._numbers = count(1)
        self.sent: deque[_Sent] = deque()  # and not yet answered
        self._busy_until = self._answer_by = self._loop.time()
        self._reminder: asyncio.TimerHandle | None = None

    @property
    def is_overdue(self) -> bool:
        return bool(self.sent) and self._loop.time() >= self._answer_by

    @property
    def is_busy(self) -> bool:
        """Whether the room has had no quiet moment since this worker lost a race."""
        return bool(self.sent) or self._loop.time() < self._busy_until

    def mark_busy(self) -> None:
        self._busy_until = self._loop.time() + _QUIET_S

    def forward(self, jobs: list[Job], writer: str, seq: int, now: int) -> None:
        asked = ((place, job.device, job.command_at(now)) for place, job in enumerate(jobs))
        commands = [(place, device, command) for place, device, command in asked if command]
        number = next(self._numbers)
        oldest = self.sent[0].number if self.sent else number
        if not self.sent:
            self._renew_patience()
        self.sent.append(_Sent(number, encode(Request(self._sender, number, oldest, seq, commands)), jobs))
        self._send(writer, self.sent[-1].payload)

    def resend(self, writer: str) -> None:
        self._renew_patience()
        for sent in self.sent:
            self._send(writer, sent.payload)

    def hear(self, answers: Iterable[Answer]) -> Iterator[Job]:
        """Call for each commit. Gives the jobs that it answers, with their outcomes."""
        if self.is_busy:
            self.mark_busy()
        for answer in answers:
            if answer.sender == self._sender and self.sent and answer.number == self.sent[0].number:
                self._renew_patience()
                for place, job in enumerate(self.sent.popleft().jobs):
                    job.refusal = from_wire(answer.refusals[place]) if place in answer.refusals else None
                    yield job

    def take_back(self) -> list[Job]:
        """The jobs that have no answer, in their order."""
        jobs = [job for sent in self.sent for job in sent.jobs]
        self.sent.clear()
        return jobs

    def detach(self) -> None:
        if self._reminder:
            self._reminder.cancel()
        del self._wake

    def _renew_patience(self) -> None:
        self._answer_by = self._loop.time() + PATIENCE_S
        if self._reminder is None:
            self._remind()

    def _remind(self) -> None:
        """One timer serves all requests: it follows the deadline as answers put that off."""
        left = self._answer_by - self._loop.time()
        self._reminder = self._loop.call_later(left, self._remind) if left > 0 else None
        if self.is_overdue:
            self._wake()
