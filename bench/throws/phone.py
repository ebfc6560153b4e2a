"""A phone with a slow CPU, which times its frames and notes each input that has no effect."""

import asyncio
import json
import math
import time
from collections.abc import Awaitable
from itertools import pairwise
from typing import Any

from playwright.async_api import CDPSession, Page

from bench.rig.report import Result

# The threshold of the W3C's Long Animation Frames. At 60 Hz it allows two frames in a row to be missed.
LONG_FRAME_MS = 50

# Playwright's own waits would cost the page more than the game does.
_METER = """() => {
  window.frameTimes = [];
  const note = (time) => { frameTimes.push(time); requestAnimationFrame(note); };
  requestAnimationFrame(note);
  const frameDrawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.centreOf = async (selector, ms) => {
    for (const until = performance.now() + ms; performance.now() < until; ) {
      await frameDrawn();
      const box = document.querySelector(selector)?.getBoundingClientRect();
      if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }
  };
}"""
_SHAKE = """(async () => {
  for (let began = performance.now(), ms = 0; ms < 700; ms = performance.now() - began) {
    const accelerationIncludingGravity = { x: 25 * Math.sin(ms / 40), y: 0, z: 9.8 };
    dispatchEvent(new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity }));
    await new Promise(requestAnimationFrame);
  }
})()"""


class Phone:
    """Each input is made once, in the first frame that offers it. Playwright's own would wait and retry."""

    def __init__(self, page: Page, devtools: CDPSession, patience: float) -> None:
        self._page = page
        self._devtools = devtools
        self.patience = patience
        self._inputs = 0
        self.dropped: list[str] = []

    async def begin(self, slowdown: float) -> None:
        await self._page.evaluate(_METER)
        await self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await self._run("frameTimes.length = 0")

    async def find(self, selector: str, seconds: float = 30) -> dict[str, float]:
        """Wait for an element, and return its centre."""
        centre: dict[str, float] | None = await self._run(
            f"centreOf({json.dumps(selector)}, {1000 * seconds})"
        )
        if not centre:
            raise TimeoutError(selector)
        return centre

    async def tap(self, target: str, effect: str) -> None:
        await self._expect(f"a tap on {target}", self._touch([await self.find(target)]), effect)

    async def flick(self, target: str, effect: str) -> None:
        start = await self.find(target)
        path = [{"x": start["x"], "y": start["y"] - 20 * step} for step in range(5)]
        await self._expect(f"a flick on {target}", self._touch(path), effect)

    async def shake(self, target: str, effect: str) -> None:
        await self.find(target)
        await self._expect("a shake", self._run(_SHAKE), effect)

    async def figures(self) -> Result:
        times = await self._run("frameTimes")
        # Frames begin on the display's beat, to within a rounding error.
        frames = sorted(round(end - start) for start, end in pairwise(times))
        return {
            "inputs": self._inputs,
            "dropped": self.dropped,
            "frames": len(frames),
            "frames_a_second": round(1000 * len(frames) / (times[-1] - times[0]), 1),
            "p99_frame_ms": frames[math.floor(0.99 * len(frames))],
            "longest_frame_ms": frames[-1],
            "long_frames": sum(frame > LONG_FRAME_MS for frame in frames),
        }

    async def _run(self, script: str) -> Any:
        command = {"expression": script, "awaitPromise": True, "returnByValue": True}
        return (await self._devtools.send("Runtime.evaluate", command))["result"].get("value")

    async def _touch(self, path: list[dict[str, float]]) -> None:
        """A finger does not wait for the page, so each point carries its own time."""
        steps: list[tuple[str, list[Any]]] = [("touchMove", [point]) for point in path[1:]]
        began = time.time()
        for at, (kind, points) in enumerate([("touchStart", path[:1]), *steps, ("touchEnd", [])]):
            event = {"type": kind, "touchPoints": points, "timestamp": began + at / 60}
            await asyncio.gather(
                self._devtools.send("Input.dispatchTouchEvent", event), asyncio.sleep(1 / 60)
            )

    async def _expect(self, name: str, gesture: Awaitable[object], effect: str) -> None:
        self._inputs += 1
        await gesture
        try:
            await self.find(effect, self.patience)
        except TimeoutError:
            self.dropped.append(name)
            raise DroppedInputError from None


class DroppedInputError(Exception):
    """The game cannot go on as planned."""
