"""The client works wherever the server is reached, and invites guests to an address that they can reach."""

import socket
import ssl

from playwright.async_api import expect

from bench.rig.browser import LAN_NAME
from bench.rig.processes import free_port
from bench.rig.waiting import until
from dicehall.web import invites
from dicehall_protocol.api import Network
from tests.support.browser import choose, heard, host, roll_button, shows, sit, start
from tests.support.caddy import caddy


def has_certificate(port):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    try:
        with socket.create_connection(("127.0.0.1", port)) as plain:
            context.wrap_socket(plain, server_hostname=LAN_NAME).close()
    except OSError:
        return False
    return True


async def open_a_room_and_roll(page, root):
    await page.goto(root)
    await choose(page, "Play with friends")
    await sit(page, "Ana")
    assert page.url.startswith(f"{root}r/")
    await choose(page, "Invite friends")
    await expect(page.get_by_label("Invite link", exact=True)).to_have_value(page.url)
    await expect(page.get_by_alt_text("QR code")).to_be_visible()
    await choose(page, "Copy")
    await shows(page, "Copied")
    await choose(page, "Close")
    await start(page)
    await roll_button(page).click()
    await heard(page, "rolled")
    await choose(page, "Room menu")
    await page.get_by_role("link", name="Home page").click()
    await expect(page).to_have_url(root)


async def test_everything_works_on_plain_http_under_a_lan_name(server, new_page):
    page = await new_page()
    await open_a_room_and_roll(page, f"http://{LAN_NAME}:{server.port}/")
    assert not await page.evaluate("isSecureContext")


async def test_everything_works_behind_a_tls_proxy_at_a_sub_path(server, new_page, tmp_path):
    port = free_port()
    with caddy(tmp_path, f"https://{LAN_NAME}:{port}", server.port):
        await until(lambda: has_certificate(port))
        page = await new_page(ignore_https_errors=True)
        await open_a_room_and_roll(page, f"https://{LAN_NAME}:{port}/games/dice/")
        await page.close()  # before the proxy goes, since the home page is still asking about its rooms


async def test_the_invite_follows_the_public_url_or_else_says_how_to_open_up(serve, new_page):
    page = await new_page()
    await host(page, serve().url)
    await choose(page, "Invite friends")
    await shows(page, "This link works only on this computer")
    await page.get_by_text("How to let friends in").click()
    await shows(page, "--public-url")
    await expect(page.get_by_alt_text("QR code")).to_have_count(0)

    code, _ = await host(page, serve(public_url="https://dice.example.org/play").url)
    await choose(page, "Invite friends")
    link = page.get_by_label("Invite link", exact=True)
    await expect(link).to_have_value(f"https://dice.example.org/play/r/{code}")


async def test_the_host_picks_another_network_for_the_invite(server, new_page, monkeypatch):
    found = [Network("wlan0", "http://192.0.2.5:8000/"), Network("tun0", "http://198.51.100.2:8000/")]
    monkeypatch.setattr(invites, "networks", lambda config: found)
    page = await new_page()
    code, _ = await host(page, server.url)
    await choose(page, "Invite friends")
    link = page.get_by_label("Invite link", exact=True)
    await expect(link).to_have_value(f"{found[0].root}r/{code}")
    await page.get_by_label("Guests’ network").select_option(label="198.51.100.2 · tun0")
    await expect(link).to_have_value(f"{found[1].root}r/{code}")
    await page.reload()
    await choose(page, "Invite friends")
    await expect(link).to_have_value(f"{found[1].root}r/{code}")
