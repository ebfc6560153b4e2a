"""From each stored format to the next. A step works on plain JSON, so it outlives today's structs."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Raw, json

Document = dict[str, Any]


class Step(NamedTuple):
    """Each function changes its document in place."""

    event: Callable[[Document], None]
    room: Callable[[Document], None]


def _event_1_to_2(event: Document) -> None:
    if event["type"] == "mixed":
        event["rules_version"] = 1


def _room_1_to_2(room: Document) -> None:
    play = room["play"]
    play["rules_version"] = 1
    latest, best = play.pop("feats"), play.pop("best")
    if best:
        last_id = max((feat["id"] for feat in latest), default=0)
        play["shared"] = {"kind": "mooncake", "latest": latest, "best": best, "last_id": last_id}


STEPS = [Step(_event_1_to_2, _room_1_to_2)]  # the first leads from format 1


def event(encoded: bytes, format: int) -> bytes:
    return _upgrade(encoded, [step.event for step in STEPS[format - 1 :]])


def room(encoded: Raw, format: int) -> bytes:
    return _upgrade(encoded, [step.room for step in STEPS[format - 1 :]])


def _upgrade(encoded: bytes | Raw, changes: list[Callable[[Document], None]]) -> bytes:
    document = json.decode(encoded)
    for change in changes:
        change(document)
    return json.encode(document)
