"""One phone plays four seats at each game, with sound and motion on, by flick, shake and button."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from playwright.async_api import Browser, async_playwright
from websockets.asyncio.client import connect

from bench.rig.browser import launch
from bench.rig.http import http_client
from bench.rig.report import Result, broken
from bench.throws.phone import LONG_FRAME_MS, DroppedInputError, Phone
from dicehall.games.dice import Draw
from dicehall.rooms.options import Options
from dicehall.web.app import create_app
from dicehall.web.config import Config
from dicehall.web.server import listen, uvicorn_config

_AT_REST = ".fd-stage:not([data-phase])"

NAMES = ("Ana", "Bo", "Mei", "Wilhelmina")
# Every round has the costliest sights: a last die that misses and one that does not, with its confetti.
_DICE = {
    "five_dice": ("661231", "666621", "666661", "123451", "112351", "223341"),
    "mooncake": ("412356", "444123", "444124", "442235"),
}


@dataclass(frozen=True)
class Plan:
    rounds: int = 3
    slowdown: float = 4
    patience: float = 1  # seconds for an input to show its effect, or else it counts as dropped


async def measure(directory: Path, plan: Plan) -> Result:
    figures: Result = {}
    async with async_playwright() as playwright, await launch(playwright) as browser:
        for game, play in GAMES.items():
            async with _serving(directory / game, _DICE[game]) as url:
                figures[game] = await _visit(browser, await _open_room(url, game), play, plan)
    return {**figures, "broken": judge(figures)}


def judge(figures: Result) -> list[str]:
    promises = {}
    for game, found in figures.items():
        promises[f"{game}: no input is dropped"] = not found["dropped"]
        promises[f"{game}: no frame takes over {LONG_FRAME_MS} ms"] = not found["long_frames"]
    return broken(promises)


async def _five_dice(phone: Phone) -> None:
    """Two turns. The first holds dice twice, and the second throws them all."""
    ready, thrown = "[data-flick=true] .fd-cup", ".fd-stage[data-phase]"
    await phone.flick(ready, thrown)
    for pair in ((1, 2), (3, 4)):
        await phone.find(_AT_REST)
        for number in pair:
            die = f".fd-die:nth-of-type({number})"
            await phone.tap(die, f"{die}[aria-pressed=true]")
        await phone.tap(".fd-roll[aria-disabled=false]", thrown)
    await _write(phone)
    for throw in (phone.shake, phone.flick, phone.tap):
        await throw(ready, thrown)
    await _write(phone)


async def _write(phone: Phone) -> None:
    await phone.find(_AT_REST)
    await phone.tap(".fd-card button", ".fd-write")
    await phone.tap(".fd-write", ".fd-call")


async def _mooncake(phone: Phone) -> None:
    ready, thrown = "[data-flick=true] .mc-bowl", ".mc-bowl[data-rolling=true]"
    await phone.tap(".mc-throw[aria-disabled=false]", thrown)
    for throw in (phone.flick, phone.shake, phone.flick):
        await throw(ready, thrown)


GAMES = {"five_dice": _five_dice, "mooncake": _mooncake}


async def _visit(browser: Browser, link: str, play: Callable[[Phone], Awaitable[None]], plan: Plan) -> Result:
    async with await browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        page = await context.new_page()
        await page.goto(link, wait_until="networkidle")
        phone = Phone(page, await context.new_cdp_session(page), plan.patience)
        await page.wait_for_selector("[data-flick=true]")
        await page.keyboard.press("Shift")  # starts the sound, as giving a name would have
        await phone.begin(plan.slowdown)
        with suppress(DroppedInputError):
            for _ in range(plan.rounds):
                await play(phone)
            await phone.find("[data-flick=true]")
        return await phone.figures()


async def _open_room(url: str, game: str) -> str:
    """The link to a game that has begun."""
    async with http_client(30) as http:
        reply = await http.post(f"{url}/api/rooms", json={"game": game, "seats": len(NAMES)})
    room = reply.raise_for_status().json()
    async with connect(f"{url.replace('http', 'ws')}/ws/{room['code']}", proxy=None) as host:
        seats = [{"type": "sit", "name": name, "id": name} for name in NAMES]
        for command in ({"type": "hello", "token": room["token"]}, *seats, {"type": "start"}):
            await host.send(json.dumps(command))
        while '"started"' not in str(await host.recv()):
            pass
    return f"{url}/r/{room['code']}#token={room['token']}"


@asynccontextmanager
async def _serving(directory: Path, throws: tuple[str, ...]) -> AsyncIterator[str]:
    """A server in this process, since no flag can choose its dice."""

    def dice(_key: str, _table: int, number: int) -> Draw:
        return Draw(tuple(map(int, throws[(number - 1) % len(throws)])), spill=99)

    config = Config(data_dir=directory)
    server = uvicorn.Server(uvicorn_config(config, lambda: create_app(config, Options(dice=dice))))
    with listen("127.0.0.1", 0) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await serving
