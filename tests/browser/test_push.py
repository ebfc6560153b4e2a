"""Being called back. The browser's own link to its push service is replaced, since it leaves the machine."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

import httpx
import pytest
from playwright.async_api import expect

from bench.rig.browser import LAN_NAME
from bench.rig.processes import free_port
from bench.rig.waiting import until
from tests.support.browser import check_a11y, choose, host, join, roll_button, shows
from tests.support.caddy import caddy
from tests.support.client import Client, create_room, request
from tests.support.push import PushService

SUBSCRIBE_TO = """(subscription) => {
  const made = { ...subscription, options: {}, toJSON: () => subscription, unsubscribe: async () => true };
  PushManager.prototype.subscribe = async () => made;
  PushManager.prototype.getSubscription = async () => made;
}"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# Asking Chromium for its notifications while one is being shown can lose it, so the test waits for this.
WATCH_SHOWING = """() => {
  const show = registration.showNotification.bind(registration);
  self.shown = new Promise((done) => (registration.showNotification = (...what) => show(...what).then(done)));
}"""
# A real tap cannot be made, and only a real one may open a window.
TAP_NOTICE = """async () => {
  const [notification] = await registration.getNotifications();
  const opened = new Promise((done) => (clients.openWindow = done));
  const tap = new NotificationEvent("notificationclick", { notification });
  dispatchEvent(Object.assign(tap, { waitUntil() {} }));
  return opened;
}"""
NOTICES = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body }) => `${title}: ${body}`)"""


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@asynccontextmanager
async def at_sub_path(server, directory):
    """Gives its root. Loopback counts as secure without a certificate."""
    site = f"http://127.0.0.1:{free_port()}"

    async def answers():
        with suppress(httpx.ConnectError):
            return await request(site)

    with caddy(directory, site, server.port):
        await until(answers)
        yield f"{site}/games/dice"


async def deliver(page, message):
    """Hand a decrypted message to the service worker, as the browser would."""
    devtools, registrations = await page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    await devtools.send("ServiceWorker.enable")
    await until(lambda: registrations)
    push = {
        "origin": await page.evaluate("origin"),
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(message),
    }
    (worker,) = page.context.service_workers
    await worker.evaluate(WATCH_SHOWING)
    await devtools.send("ServiceWorker.deliverPushMessage", push)
    await asyncio.wait_for(worker.evaluate("shown"), 30)


@pytest.mark.notifications
async def test_a_player_opts_in_is_called_back_and_opts_out(serve, new_page, service, tmp_path):
    server, inbox = serve(options=service.options), service.inbox()
    page = await new_page(permissions=["notifications"])
    await page.add_init_script(f"({SUBSCRIBE_TO})({json.dumps(inbox.subscription)})")
    code, token = await create_room(server.url, stand_ins=False)
    async with at_sub_path(server, tmp_path) as root:
        async with Client(server.url, code, token, name="Ann") as ann:
            await join(page, root, code, "Bo")
            await ann.send("start")
            await choose(page, "Notify me of my turn")
            await shows(page, "You'll be notified")
            await page.evaluate(SET_HIDDEN, True)
            await until(lambda: any(viewer.hidden for viewer in list(server.worker.rooms[code].viewers.all)))
            await ann.take_turn()
            assert await inbox.bodies(1) == ["It's your turn."]

        await deliver(page, inbox.messages[0])
        assert await page.evaluate(NOTICES) == [f"Five Dice · {code}: It's your turn."]
        await page.evaluate(SET_HIDDEN, False)

        async def dismissed():
            return not await page.evaluate(NOTICES)

        await until(dismissed)
        async with page.expect_response("**/push") as renewal:
            reloaded = await page.reload()
        assert (await renewal.value).ok
        assert not reloaded.from_service_worker

        await page.goto(f"{root}/")
        await deliver(page, inbox.messages[0])
        await page.goto(await asyncio.wait_for(page.context.service_workers[0].evaluate(TAP_NOTICE), 30))
        assert page.url == f"{root}/r/{code}"

        await choose(page, "Room menu")
        await check_a11y(page)
        async with page.expect_response("**/push") as withdrawal:
            await page.get_by_role("checkbox", name="Notify me", checked=True).click()
        assert (await withdrawal.value).request.method == "DELETE"
        await expect(page.get_by_role("checkbox", name="Notify me")).not_to_be_checked()
        await page.close()  # before its proxy goes


async def test_without_https_a_reminder_is_a_message_to_share(serve, new_page):
    server, page = serve(grace_seconds=0), await new_page()
    root = f"http://{LAN_NAME}:{server.port}"
    code, token = await create_room(server.url, stand_ins=False)
    async with Client(server.url, code, token, name="<b>Ann") as ann:
        await join(page, root, code, "Bo")
        await ann.send("start")
        await ann.expect("turn")
    await choose(page, "Remind <b>Ann")
    await shows(page, "<b>Ann, it's your turn at Five Dice!")
    await page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    await choose(page, "Copy")
    assert await page.evaluate("copied") == f"<b>Ann, it's your turn at Five Dice! {root}/r/{code}"
    await choose(page, "Close", "Room menu")
    await shows(page, "Notifications need HTTPS")
    await expect(page.get_by_role("checkbox", name="Notify me")).to_have_count(0)


async def test_the_manifest_loads_under_the_policy_and_the_app_can_be_installed(server, new_page, tmp_path):
    page = await new_page()
    async with at_sub_path(server, tmp_path) as root:
        await page.goto(f"{root}/")
        await shows(page, "Five Dice")
        devtools = await page.context.new_cdp_session(page)
        manifest = await devtools.send("Page.getAppManifest")
        found = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
        for icon in manifest["manifest"]["icons"]:
            assert (await request(icon["url"])).headers["content-type"] == "image/png"
        await page.close()
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{root}/")
    assert {error["errorId"] for error in found} <= {"in-incognito"}


async def test_the_home_page_opens_with_the_rooms_that_wait_for_you(server, new_page):
    page = await new_page()
    waiting, token = await host(page, server.url, stand_ins=False)
    async with Client(server.url, waiting, name="Bo"), Client(server.url, waiting, token) as own:
        await own.send("start")
        await expect(roll_button(page)).to_be_visible()
    # Later visits, as the first release kept them: to rooms that it only watched, and one that is gone.
    later = [(await create_room(server.url))[0] for _ in range(7)] + ["AAAAAA"]
    await page.evaluate(
        """(codes) => {
          const rooms = codes.map((code) => ({ code, kind: "five_dice", local: false }));
          localStorage.rooms = JSON.stringify([...rooms, ...JSON.parse(localStorage.rooms)]);
          for (const code of codes) localStorage[`room.${code}`] = JSON.stringify({ token: code + code });
        }""",
        later,
    )
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    await page.goto(server.url)
    links = page.locator("main > :first-child a")
    await expect(links.first).to_have_text(f"Five Dice · Your turn {waiting} · Bo")
    await check_a11y(page)
    await choose(page, "Show all 7")
    await expect(links).to_contain_text([waiting, *later[:6]])
    assert sorted(asked) == [f"{server.url}/api/hall", f"{server.url}/api/statuses"]
