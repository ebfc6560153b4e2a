"""A guest follows a link, gives a name at once and rolls, while a host on a fast link starts the game."""

import asyncio
import json
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from playwright.async_api import Browser, Page, async_playwright
from websockets.asyncio.client import ClientConnection, connect

from bench.first_load.slow_link import SlowLink
from bench.rig.browser import LAN_NAME, launch
from bench.rig.http import http_client
from bench.rig.processes import DICEHALL, ServerProcess, running
from bench.rig.report import Result, broken

ROOMS: dict[str, dict[str, Any]] = {
    "five_dice": {"game": "five_dice", "seats": 1},
    "together": {"game": "five_dice", "seats": 2, "pace": "together"},
    "mooncake": {"game": "mooncake", "seats": 2},
    "party": {"game": "mooncake", "seats": 30, "table_size": 10},
}
LIMITS = {"name_field_s": 3, "first_roll_s": 4, "kb": 100}

_NAME_FIELD = ".doorway input"
_ROLL = ':is(.fd-roll, .mc-throw)[aria-disabled="false"]'
_SHOWN_AT = "(selector) => document.querySelector(selector)?.checkVisibility() && performance.now()"


@dataclass(frozen=True)
class Plan:
    runs: int = 3
    round_trip: float = 0.3
    bits_per_second: float = 1.6e6
    command: tuple[str, ...] = DICEHALL


async def measure(directory: Path, plan: Plan) -> Result:
    server = ServerProcess("--data-dir", directory, "--bot-delay-ms", 0, command=plan.command)
    figures = {}
    async with running([server]), async_playwright() as playwright, await launch(playwright) as browser:
        for kind, settings in ROOMS.items():
            runs = [await _visit(browser, server, settings, plan) for _ in range(plan.runs)]
            figures[kind] = {name: round(median(run[name] for run in runs), 2) for name in runs[0]}
    promises = {
        f"{kind}: {name} is at most {most}": figures[kind][name] <= most
        for kind in ROOMS
        for name, most in LIMITS.items()
    }
    return {**figures, "broken": broken(promises)}


async def _visit(
    browser: Browser, server: ServerProcess, settings: dict[str, Any], plan: Plan
) -> dict[str, float]:
    async with http_client(30) as http:
        room = (await http.post(f"{server.url}/api/rooms", json=settings)).raise_for_status().json()
    async with (
        connect(f"ws://127.0.0.1:{server.port}/ws/{room['code']}", proxy=None) as host,
        SlowLink(server.port, plan.round_trip, plan.bits_per_second) as link,
        # A new profile has an empty cache. Traditional Chinese has the largest file of words.
        await browser.new_context(viewport={"width": 360, "height": 740}, locale="zh-TW") as phone,
        asyncio.timeout(60),
        asyncio.TaskGroup() as tasks,
    ):
        await host.send(json.dumps({"type": "hello", "token": room["token"]}))
        tasks.create_task(_start_when_joined(host))
        page, requests = await phone.new_page(), list[object]()
        page.on("request", lambda request: requests.append(request))
        await page.goto(f"http://{LAN_NAME}:{link.port}/r/{room['code']}", wait_until="commit")
        name_field = await _shown_at(page, _NAME_FIELD)
        await page.locator(_NAME_FIELD).fill("Mei")
        await page.keyboard.press("Enter")
        first_roll = await _shown_at(page, _ROLL)
        await page.wait_for_load_state("networkidle")
        await asyncio.sleep(2 * plan.round_trip)  # for the table's art, which is asked for only now
        return {
            "name_field_s": name_field,
            "first_roll_s": first_roll,
            "kb": link.down.bytes / 1000,
            "requests": len(requests),
        }


async def _start_when_joined(host: ClientConnection) -> None:
    async for message in host:
        if "Mei" in str(message):
            await host.send(json.dumps({"type": "start"}))
            break


async def _shown_at(page: Page, selector: str) -> float:
    """Seconds from following the link to the first frame that shows this."""
    shown = await page.wait_for_function(_SHOWN_AT, arg=selector)
    return float(await shown.json_value()) / 1000
