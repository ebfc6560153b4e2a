"""Calls a function in a child process.

A thread would not do: it takes the interpreter's lock from the event loop, and cannot be stopped.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from types import SimpleNamespace
from typing import Any, NamedTuple

from dicehall.rooms.refusals import from_wire, to_wire
from dicehall_protocol import Refused
from dicehall_protocol.api import Refusal

_IDLE_SECONDS = 300  # before a child ends, which returns its memory
_NICENESS = 5


class ChildFailed(RuntimeError):
    """The function raised something other than a refusal, or its process died."""


class _Outcome(NamedTuple):
    value: Any = None
    refusal: Refusal | None = None
    failure: str | None = None


class _Child:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


_idle: list[_Child] = []  # children keep nothing between calls, so all callers in a process share them


def call(function: Callable[..., Any], arguments: Sequence[object], seconds: float) -> Any:
    """Blocks. The function goes by its name, and the arguments and the result are pickled."""
    try:
        child = _idle.pop()
    except IndexError:
        child = _Child()
    try:
        _send_in_pieces(child.pipe, (function, arguments))
        if not child.pipe.poll(seconds):
            raise Refused("too_large", f"That takes the server more than {seconds:g} seconds.")
        outcome: _Outcome = child.pipe.recv()
    except (EOFError, OSError):
        child.process.join(1)
        child.end()
        if child.process.exitcode == 0:  # it had been idle for too long
            return call(function, arguments, seconds)
        raise ChildFailed(f"a child process ended with status {child.process.exitcode}") from None
    except BaseException:
        child.end()
        raise
    _idle.append(child)
    if outcome.refusal:
        raise from_wire(outcome.refusal)
    if outcome.failure:
        raise ChildFailed(outcome.failure)
    return outcome.value


def _send_in_pieces(pipe: Connection, value: object) -> None:
    """`pipe.send` would copy a whole upload while it holds the interpreter's lock."""
    pickle.dump(value, SimpleNamespace(write=pipe.send_bytes))
    pipe.send_bytes(b"")


def _receive_pieces(pipe: Connection) -> Any:
    return pickle.loads(b"".join(iter(pipe.recv_bytes, b"")))


def _serve(pipe: Connection) -> None:
    """The pipe closes with the worker, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)  # a replay makes many objects, and little garbage
    if sys.platform != "win32":
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):
        while pipe.poll(_IDLE_SECONDS):
            pipe.send(_attempt(*_receive_pieces(pipe)))


def _attempt(function: Callable[..., Any], arguments: Sequence[object]) -> _Outcome:
    try:
        return _Outcome(function(*arguments))
    except Refused as refusal:
        return _Outcome(refusal=to_wire(refusal))
    except Exception:
        return _Outcome(failure=traceback.format_exc())
