"""Hands notices to the browsers' push services, from a queue, so that nothing waits for one."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NamedTuple

import httpx

from dicehall.games.notices import Notice
from dicehall.push.endpoints import service_of
from dicehall.push.keys import ServerKey, encrypt, server_key
from dicehall.push.subscriptions import Subscription, Subscriptions
from dicehall.store.log import Store, Unavailable
from dicehall.translations import languages, translate
from dicehall_protocol.codec import encode
from dicehall_protocol.push import PushMessage

log = logging.getLogger(__name__)

MOST_WAITING = 5000
AT_ONCE = 8
TIMEOUT_S = 10.0
_KEPT_S = 3 * 86_400  # by the service, for a phone that is off
_DEAD = (404, 410)


class _Delivery(NamedTuple):
    notice: Notice
    device: str
    to: Subscription


class Sender:
    """A notice is tried once. One that fails is lost, which is better than one that comes twice."""

    def __init__(
        self, store: Store, services: tuple[str, ...], transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        self.subscriptions = Subscriptions(store, services)
        self._store = store
        self._services = services
        self._transport = transport
        self._queue: asyncio.Queue[_Delivery] = asyncio.Queue(MOST_WAITING)
        self._key: ServerKey | None = None
        self._task: asyncio.Task[None] | None = None  # none until the first notice

    async def key(self) -> ServerKey:
        self._key = self._key or await server_key(self._store)
        return self._key

    def send(self, notice: Notice, device: str, subscriptions: list[Subscription]) -> None:
        self._task = self._task or asyncio.create_task(self._run())
        try:
            for subscription in subscriptions:
                self._queue.put_nowait(_Delivery(notice, device, subscription))
        except asyncio.QueueFull:
            log.warning("A notice was dropped, since too many are waiting", extra={"room": notice.code})

    async def drained(self) -> None:
        await self._queue.join()

    async def close(self) -> None:
        if self._task:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.drained(), 0.5)
            self._task.cancel()
            await asyncio.wait([self._task], timeout=0.5)

    async def _run(self) -> None:
        client = await asyncio.to_thread(  # it reads the certificates from disk
            httpx.AsyncClient,
            transport=self._transport,
            follow_redirects=False,
            trust_env=False,
            timeout=None,
        )
        async with client:
            await asyncio.gather(*(self._work(client) for _ in range(AT_ONCE)))

    async def _work(self, client: httpx.AsyncClient) -> None:
        while True:
            delivery = await self._queue.get()
            where = {"room": delivery.notice.code}
            try:
                async with asyncio.timeout(TIMEOUT_S):
                    await self._deliver(client, *delivery)
            except (httpx.HTTPError, TimeoutError, Unavailable) as error:
                # Only its kind, since its text may hold the endpoint.
                log.warning("A notice was not sent: %s", type(error).__name__, extra=where)
            except Exception:
                log.exception("A notice failed", extra=where)
            finally:
                self._queue.task_done()

    async def _deliver(
        self, client: httpx.AsyncClient, notice: Notice, device: str, to: Subscription
    ) -> None:
        service = service_of(to.endpoint, self._services)
        if not service or await self._post(client, service, notice, to) in _DEAD:
            await self.subscriptions.remove(notice.code, device, to.endpoint)

    async def _post(self, client: httpx.AsyncClient, service: str, notice: Notice, to: Subscription) -> int:
        headers = {
            "Authorization": (await self.key()).authorization(service, to.site, int(time.time())),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_KEPT_S),
            "Urgency": "high",  # or a dozing phone would hold it back
        }
        content = encrypt(encode(_worded(notice, to.language)), to.keys)
        async with client.stream("POST", to.endpoint, headers=headers, content=content) as reply:
            if reply.headers.get("content-length") == "0":
                await reply.aread()  # which frees the connection for the next; no other body is read
        if not reply.is_success and reply.status_code not in _DEAD:
            log.warning("%s answered a notice with %d", service, reply.status_code)
        return reply.status_code


def _worded(notice: Notice, language: str) -> PushMessage:
    language = language if language in languages() else "en"  # a release may drop one
    title = f"{translate(f'ui.{notice.game}', language)} · {notice.code}"
    body = translate(f"notice.{notice.kind}", language, name=notice.sender)
    return PushMessage(notice.code, title, body, language)
