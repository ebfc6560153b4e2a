"""Holds what each player saw and sent against a room's final log.

Events are compared as JSON, by the protocol's own account of who hears what. Views are compared with
a replay from the first commit, which uses no snapshot and never had a draft to discard.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any, Literal, NamedTuple, get_args

from msgspec import json

from dicehall.games import apply, history, views
from dicehall.games.private import Private
from dicehall.rooms import stored
from dicehall_protocol.base import Move
from dicehall_protocol.codec import encode
from dicehall_protocol.five_dice import Roll, Score
from dicehall_protocol.mooncake import Throw

Json = dict[str, Any]
Harm = Literal["lost", "doubled", "changed", "diverged"]

MOVES = ("rolled", "scored", "thrown")
_PRIVATE = {
    event.__struct_config__.tag for event in get_args(stored.StoredEvent) if issubclass(event, Private)
}
_ROSTER = ("joined", "updated", "left")  # a party's guest hears only some


class Transcript(NamedTuple):
    device: str
    seen: list[bytes]  # each `welcome` and `events`, over all of their connections
    sent: dict[int, Move]  # by step


class Finding(NamedTuple):
    harm: Harm
    seq: int
    detail: str


def events_of(payloads: list[bytes]) -> list[list[Json]]:
    """Each commit's events. The first is commit 1."""
    return [json.decode(payload)["body"] for payload in payloads]


def check(payloads: list[bytes], transcripts: list[Transcript]) -> list[Finding]:
    if not payloads:
        return [Finding("lost", 1, "the room is gone")]
    log = events_of(payloads)
    seen = {each.device: [json.decode(frame) for frame in each.seen] for each in transcripts}
    findings = [
        *_check_moves(log, transcripts),
        *chain(*(_check_events(log, each) for each in seen.values())),
    ]
    try:
        findings += _check_views(payloads, seen)
    except (LookupError, ValueError) as error:
        findings.append(Finding("diverged", 0, f"the log cannot be replayed: {error!r}"))
    return findings


def _check_moves(log: list[list[Json]], transcripts: list[Transcript]) -> Iterator[Finding]:
    """Each move answers a step of its own, and a player's is the very one that they sent for it."""
    sent = {each.device: each.sent for each in transcripts}
    owners: dict[int, str] = {}
    turns: dict[int, Json] = {}  # by table, the event that opened its step
    last_step = 0
    for seq, events in enumerate(log, 1):
        for event in events:
            if event["type"] == "owned":
                owners[event["player"]] = event["device"]
            if event["type"] in MOVES:
                turn = turns.pop(event["table"], None)
                if turn is None or turn["player"] != event["player"]:
                    yield Finding("doubled", seq, "a move answers no open step")
                elif event["by"] == "player":
                    asked = sent[owners[event["player"]]].get(turn["step"])
                    if asked != _move(event, turn["step"]):
                        yield Finding("changed" if asked else "doubled", seq, f"the player sent {asked}")
            if event["type"] in ("turn", "rolled"):
                if event["step"] <= last_step:
                    yield Finding("doubled", seq, f"step {event['step']} is given out again")
                last_step, turns[event["table"]] = event["step"], event


def _move(event: Json, step: int) -> Move:
    if event["type"] == "rolled":
        return Roll(step, tuple(event["held"]))
    return Score(step, event["box"]) if event["type"] == "scored" else Throw(step)


def _check_events(log: list[list[Json]], seen: list[Json]) -> Iterator[Finding]:
    """From each welcome on, a player hears every commit that concerns them: once, in order, as stored."""
    reached, welcome = 0, {}
    for message in seen:
        seq = message["seq"]
        if seq > len(log):
            yield Finding("lost", seq, "a player saw a commit that is not in the log")
        elif message["type"] == "welcome":
            if seq < reached:
                yield Finding("lost", seq, f"a welcome went back from commit {reached}")
            reached, welcome = seq, message
        elif seq <= reached:
            yield Finding("doubled", seq, f"a player was told this after commit {reached}")
        else:
            for skipped in range(reached + 1, seq):
                if _owed(log[skipped - 1], welcome):
                    yield Finding("lost", skipped, "a connected player was never told")
            stored, heard = log[seq - 1], message["events"]
            if _owed(heard, welcome) != _owed(stored, welcome) or any(
                event not in stored or event["type"] in _PRIVATE for event in heard
            ):
                yield Finding("changed", seq, "a player saw other events than the log holds")
            reached = seq


def _owed(events: list[Json], welcome: Json) -> list[Json]:
    """Those that whoever had this welcome must hear."""
    view, public = welcome["room"], [event for event in events if event["type"] not in _PRIVATE]
    if view["board"]:
        own = (event for event in public if "table" not in event or event.get("player") in welcome["you"])
        return [event for event in own if event["type"] not in _ROSTER]
    if not view["party"]:
        return public
    table = view["table"] and view["table"]["id"]
    return [event for event in public if event["type"] not in _ROSTER and event.get("table", table) == table]


def _check_views(payloads: list[bytes], seen: dict[str, list[Json]]) -> Iterator[Finding]:
    welcomes: defaultdict[int, list[tuple[str, Json]]] = defaultdict(list)
    for device, messages in seen.items():
        for message in messages:
            if message["type"] == "welcome":
                welcomes[message["seq"]].append((device, message))
    room = history.opened(next(stored.events_of(payloads)))
    for seq, payload in enumerate(payloads, 1):
        for event in stored.events_of([payload]):
            apply(room, event)
        for device, welcome in welcomes[seq]:
            table = views.table_in_sight(room, device, None)
            due = views.welcome(
                room, device, table, seq=seq, notes=[], now=welcome["now"], build=welcome["build"]
            )
            if where := list(_differences(welcome, json.decode(encode(due)), "welcome")):
                yield Finding("diverged", seq, f"the log's replay has another {', '.join(where)}")


def _differences(seen: object, due: object, path: str) -> Iterator[str]:
    if isinstance(seen, dict) and isinstance(due, dict):
        for key in seen | due:
            yield from _differences(seen.get(key), due.get(key), f"{path}.{key}")
    elif seen != due:
        yield path
