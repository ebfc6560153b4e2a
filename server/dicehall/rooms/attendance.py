"""Turns who is connected, to any worker, into the settled facts of away and back."""

from collections.abc import Collection

from dicehall.games import Room


class Attendance:
    def __init__(self, grace: int) -> None:
        self.changed = False  # the store is to be asked again
        self._grace = grace
        self._missing_since: dict[str, int] = {}

    @property
    def unsettled(self) -> bool:
        return self.changed or bool(self._missing_since)

    def reckon(
        self, room: Room, here: Collection[str], elsewhere: Collection[str], now: int
    ) -> list[tuple[str, bool]]:
        """The devices whose standing in the room is wrong, and whether each is away."""
        # When everyone is gone at once, it is the network. The room sleeps, and all get a new grace.
        expected = (
            [name for name, device in room.devices.items() if not device.away] if here or elsewhere else []
        )
        self._missing_since = {
            name: self._missing_since.get(name, now)
            for name in expected
            if name not in here and name not in elsewhere
        }
        gone = [(name, True) for name, since in self._missing_since.items() if now - since >= self._grace]
        back = [(name, False) for name, device in room.devices.items() if device.away and name in here]
        return gone + back
