"""Turns who is connected, to any worker, into the settled facts of away and back."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from dicehall.games import Room
from dicehall.rooms.options import Options
from dicehall.rooms.viewer import Viewer
from dicehall.store.log import Store, Unavailable

_Viewers = Mapping[str, Collection[Viewer]]  # by device
_HIDDEN = "~"  # before the name of a device that is connected to a worker, but with no page in sight


class Presence:
    def __init__(self, store: Store, code: str, options: Options) -> None:
        self.changed = False  # who is here must be compared with the room again
        self._store = store
        self._code = code
        self._options = options
        self._attended = False  # the store may name devices as being here
        self._missing_since: dict[str, int] = {}

    @property
    def unsettled(self) -> bool:
        return self.changed or bool(self._missing_since)

    async def are_first(self, arriving: Collection[str]) -> bool:
        """Whether these, the first devices here, find nobody on another worker either."""
        self.changed = True
        return not await self._attend(arriving)

    async def withdraw(self) -> None:
        """The room is closing here, and may have had no time to say that its sockets are gone."""
        if self._attended:
            with suppress(Unavailable):
                await self._attend(())

    async def changes(self, room: Room, here: _Viewers) -> list[tuple[str, bool]]:
        """The devices whose standing in the room is wrong, and whether each is away."""
        self.changed = False
        try:
            elsewhere = {name.removeprefix(_HIDDEN) for name in await self._attend(_names(here))}
        except BaseException:
            self.changed = True
            raise
        now, devices = self._options.clock(), room.devices.items()
        # When everyone is gone at once, it is the network. The room sleeps, and all get a new grace.
        self._missing_since = {
            name: self._missing_since.get(name, now)
            for name, device in devices
            if (here or elsewhere) and not (device.away or name in here or name in elsewhere)
        }
        gone = [name for name, since in self._missing_since.items() if now - since >= self._options.grace]
        back = [name for name, device in devices if device.away and name in here]
        return [(name, True) for name in gone] + [(name, False) for name in back]

    async def looking(self, here: _Viewers) -> set[str]:
        """The devices that have the room in sight, on any worker."""
        names = _names(here)
        return {name for name in (*names, *await self._attend(names)) if not name.startswith(_HIDDEN)}

    async def _attend(self, here: Collection[str]) -> set[str]:
        self._attended = True
        elsewhere = await self._store.attend(self._code, list(here))
        self._attended = bool(here)
        return elsewhere


def _names(here: _Viewers) -> list[str]:
    return [_HIDDEN * all(tab.hidden for tab in tabs) + device for device, tabs in here.items()]
