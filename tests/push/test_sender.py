"""The sender alone, over a transport that reaches no network."""

import asyncio

import httpx
import msgspec
import pytest

from dicehall.games.notices import Notice
from dicehall.push import sender as sending
from dicehall.push.sender import Sender
from dicehall.push.subscriptions import MOST_BROWSERS, Subscription
from dicehall.store.sqlite import open_sqlite
from dicehall.translations import languages
from dicehall_protocol.push import Subscribe
from tests.support.commits import new_room
from tests.support.push import Inbox

SERVICE = "https://push.invalid"


class Rig:
    def __init__(self, store, code):
        self.code = code
        self.asked = []
        self.reply = httpx.Response(201)  # None: the service never answers
        self.sender = Sender(store, (SERVICE,), httpx.MockTransport(self._answer))

    async def _answer(self, request):
        self.asked.append(request)
        return self.reply or await asyncio.Event().wait()

    async def subscribe(self, path="/a", language="en"):
        inbox = Inbox(SERVICE + path)
        asked = msgspec.convert({**inbox.subscription, "language": language}, Subscribe)
        await self.sender.subscriptions.add(self.code, "phone", asked, "https://dice.invalid")
        return inbox

    async def subscriptions(self):
        return (await self.sender.subscriptions.of(self.code, ["phone"])).get("phone", [])

    async def send(self, subscriptions=None, kind="turn"):
        notice = Notice(self.code, "five_dice", kind, "{name}")
        self.sender.send(notice, "phone", subscriptions or await self.subscriptions())
        await self.sender.drained()


@pytest.fixture
async def rig(tmp_path):
    store = await open_sqlite(tmp_path)
    rig = Rig(store, (await new_room(store))[0])
    yield rig
    await rig.sender.close()
    await store.close()


@pytest.mark.parametrize(
    ("status", "kept"), [(201, True), (404, False), (410, False), (403, True), (429, True), (503, True)]
)
async def test_a_notice_is_tried_once_and_only_a_dead_subscription_is_dropped(rig, status, kept):
    await rig.subscribe()
    rig.reply = httpx.Response(status)
    await rig.send()
    assert len(rig.asked) == 1
    assert bool(await rig.subscriptions()) == kept


async def test_no_redirect_is_followed(rig):
    await rig.subscribe()
    rig.reply = httpx.Response(307, headers={"Location": f"{SERVICE}/elsewhere"})
    await rig.send()
    assert [str(request.url) for request in rig.asked] == [f"{SERVICE}/a"]


async def test_a_stored_address_is_checked_again_before_it_is_used(rig):
    await rig.subscribe()
    (stored,) = await rig.subscriptions()
    await rig.send([Subscription("https://other.invalid/a", stored.keys, "en", stored.site)])
    assert rig.asked == []


async def test_a_silent_service_is_given_up_and_the_queue_is_bounded(rig, monkeypatch, caplog):
    monkeypatch.setattr(sending, "TIMEOUT_S", 0.05)
    monkeypatch.setattr(rig.sender, "_queue", asyncio.Queue(3))
    await rig.subscribe("/secret")
    await rig.sender.key()
    rig.reply = None
    await rig.send(await rig.subscriptions() * 5)
    assert len(rig.asked) == 3
    assert "too many are waiting" in caplog.text
    assert caplog.text.count("TimeoutError") == 3
    assert "/secret" not in caplog.text


async def test_a_token_keeps_its_latest_few_browsers(rig):
    for number in (*range(MOST_BROWSERS + 1), 1):
        await rig.subscribe(f"/{number}")
    assert [each.endpoint.removeprefix(SERVICE) for each in await rig.subscriptions()] == ["/2", "/3", "/1"]


@pytest.mark.parametrize("language", languages())
async def test_every_notice_has_words_in_every_language(rig, language):
    inbox = await rig.subscribe(language=language)
    for kind in ("turn", "finished", "reminder"):
        await rig.send(kind=kind)
        inbox.receive(rig.asked[-1].headers, rig.asked[-1].content)
    bodies = await inbox.bodies(3)
    assert len(set(bodies)) == 3
    assert ["{name}" in body for body in bodies] == [False, False, True]  # a name stays as it was typed
