"""The browsers that have asked for a room's notices. No route or message ever shows them."""

from collections.abc import Sequence

import msgspec

from dicehall.push.endpoints import service_of
from dicehall.push.keys import encrypt
from dicehall.store.log import Store
from dicehall.translations import check_language
from dicehall_protocol import Refused
from dicehall_protocol.base import MAX_GUESTS
from dicehall_protocol.push import BrowserKeys, Subscribe

MOST_BROWSERS = 3  # of one token, which a personal link carries from a phone to a laptop
_MOST_DEVICES = 2 * MAX_GUESTS  # of one room, those that have left included


class Subscription(msgspec.Struct, frozen=True):
    endpoint: str
    keys: BrowserKeys
    language: str
    site: str  # by which the push service knows this server


_decode = msgspec.json.Decoder(list[Subscription]).decode


class Subscriptions:
    def __init__(self, store: Store, services: tuple[str, ...]) -> None:
        self._store = store
        self._services = services

    async def of(self, code: str, devices: Sequence[str]) -> dict[str, list[Subscription]]:
        """Without the devices that have none."""
        found = zip(devices, await self._store.subscriptions(code, devices), strict=True)
        return {device: _decode(payload) for device, payload in found if payload}

    async def add(self, code: str, device: str, asked: Subscribe, site: str) -> None:
        self._check(asked)
        new = Subscription(asked.endpoint, asked.keys, asked.language, site)
        known = (await self.of(code, [device])).get(device, [])
        others = [each for each in known if each.endpoint != new.endpoint]
        if new not in known and not await self._set(code, device, [*others, new][-MOST_BROWSERS:]):
            raise Refused("room_full", "This room has as many subscriptions as it can take.")

    async def remove(self, code: str, device: str, endpoint: str) -> None:
        known = (await self.of(code, [device])).get(device, [])
        others = [each for each in known if each.endpoint != endpoint]
        if others != known:
            await self._set(code, device, others)

    def _check(self, asked: Subscribe) -> None:
        check_language(asked.language)
        if not service_of(asked.endpoint, self._services):
            raise Refused("bad_message", "The endpoint is not at a known push service.", "push_service")
        try:
            encrypt(b"", asked.keys)
        except ValueError as error:
            raise Refused("bad_message", f"The keys are not those of a subscription: {error}") from None

    async def _set(self, code: str, device: str, subscriptions: list[Subscription]) -> bool:
        payload = msgspec.json.encode(subscriptions) if subscriptions else None
        return await self._store.subscribe(code, device, payload, _MOST_DEVICES)
