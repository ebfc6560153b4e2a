"""Waiting on conditions."""

import asyncio
import inspect
import time
from collections.abc import Callable
from typing import Any


async def until(condition: Callable[[], Any], seconds: float = 15, every: float = 0.01) -> Any:
    """Poll a function, plain or async, and return its first true result."""
    deadline = time.monotonic() + seconds
    while True:
        result = condition()
        if inspect.isawaitable(result):
            result = await result
        if result:
            return result
        if time.monotonic() > deadline:
            raise TimeoutError(f"still {result!r} after {seconds} s")
        await asyncio.sleep(every)
