import asyncio
import inspect
import time


async def until(condition, seconds=15):
    """Poll a function, plain or async, and return its first true result."""
    deadline = time.monotonic() + seconds
    while True:
        result = condition()
        if inspect.isawaitable(result):
            result = await result
        if result:
            return result
        assert time.monotonic() < deadline, f"still {result!r} after {seconds} s"
        await asyncio.sleep(0.01)
