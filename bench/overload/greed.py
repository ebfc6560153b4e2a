"""One client that asks for all that the limits allow, from the bystander's own address."""

import asyncio
import io
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from zipfile import ZipFile

from openpyxl import Workbook
from PIL import Image

from bench.overload.clients import PATIENCE_S, Socket, create_room, fetch, host_of_new_room, looping
from bench.overload.scene import Plan, Scene, staged
from bench.rig.report import Result
from bench.rig.waiting import until
from dicehall.web.config import Limits
from dicehall_protocol.base import MAX_GUESTS
from dicehall_protocol.codec import encode

_MESSAGE_S = 1 / Limits.messages_per_second
_EMPTY_FRAME = b"\x81\x80\0\0\0\0"


def party_of(seats: int) -> dict[str, object]:
    return {"game": "mooncake", "seats": seats, "table_size": 10}


async def routes(plan: Plan) -> Result:
    """Loops on each route that is costly, while another host asks for an invite."""
    async with staged(plan) as scene:
        port, asked = scene.port, count()
        code, token = await create_room(port, party_of(MAX_GUESTS))
        sheet, photo = _sheet(), _photo()
        lists = [_guest_list(version) for version in range(8)]

        async def plan_a_party(_: int) -> int:
            body = {"settings": party_of(MAX_GUESTS), "players": MAX_GUESTS - next(asked) % 4000}
            return (await fetch(port, "/api/mooncake/plan", encode(body))).status

        async def read_a_sheet(_: int) -> int:
            return (await fetch(port, "/api/prizes/parse", sheet)).status

        async def upload_a_photo(_: int) -> int:
            return (await fetch(port, f"/api/rooms/{code}/picture?slot=logo", photo, token, "PUT")).status

        async def replace_the_list(_: int) -> int:
            listed = lists[next(asked) % len(lists)]
            return (await fetch(port, f"/api/rooms/{code}/guests", listed, token, "PUT")).status

        async def search_the_list(_: int) -> int:
            guest = await Socket().join(port, code)
            try:
                for attempt in range(5):
                    guest.command("sit", id=str(attempt), name=f"Mei Tan {next(asked)}", number="0")
                await guest.settle()
            finally:
                guest.close()
            return (await fetch(port, f"/api/rooms/{code}/guests", token=token, gzipped=True)).status

        async def load_the_page(_: int) -> int:
            return (await fetch(port, f"/r/{code}", gzipped=True)).status

        floods = {
            "plan": (30, plan_a_party),
            "sheets": (30, read_a_sheet),
            "photos": (10, upload_a_photo),
            "guest lists": (10, replace_the_list),
            "list searches": (30, search_the_list),
            "page": (500, load_the_page),
        }
        for name, (loops, act) in floods.items():
            async with (
                scene.measuring(f"{loops} loops on {name}") as figures,
                looping(plan.scaled(loops), act) as replies,
            ):
                await scene.wait()
                figures["invite_s"] = await _time_an_invite(scene, next(asked) % 1000 + 1)
                await until(lambda: replies["200"], PATIENCE_S)
                figures["replies"] = dict(replies)
            scene.promise(f"{name}: another host's invite takes under 2 s", figures["invite_s"] < 2)
    return scene.result


async def _time_an_invite(scene: Scene, card: int) -> float:
    code, _ = await create_room(scene.port, party_of(30))
    began = time.monotonic()
    reply = await fetch(scene.port, f"/api/rooms/{code}/invite?card={card}&base=https://dice.example.org/")
    scene.promise("an invite is sent", reply.status == 200)
    return round(time.monotonic() - began, 2)


def _sheet() -> bytes:
    book, file = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.append(("Tier", "Prize", "Count"))
    for row in range(240):
        sheet.append((row % 5 + 2, f"Prize {row}", 1))
    book.save(file)
    # Most of what hosts bring is a photo beside the list.
    with ZipFile(file, "a") as archive:
        archive.writestr("xl/media/image1.jpeg", Random(0).randbytes(9_000_000))
    return file.getvalue()


def _guest_list(version: int) -> bytes:
    entries = [
        {"name": f"陳美玲 Mei Ling Tan {version}-{number}", "number": f"{number:05}", "department": "Sales"}
        for number in range(MAX_GUESTS)
    ]
    return encode({"entries": entries})


def _photo() -> bytes:
    file = io.BytesIO()
    Image.effect_noise((4000, 3000), 30).convert("RGB").save(file, "JPEG")
    return file.getvalue()


async def rehearsals(plan: Plan) -> Result:
    """Forty parties of 1,000 bots, and then one of 5,000 that is begun and abandoned without end."""
    async with staged(plan) as scene:
        hosts = [await host_of_new_room(scene.port, party_of(1000)) for _ in range(plan.scaled(40))]
        async with scene.measuring("40 rehearsals begin"):
            for host in hosts:
                host.command("start", rehearsal=True, bots=1000)
            await asyncio.gather(*(host.settle() for host in hosts))
            await scene.wait()  # the burst that the limit allows
        async with scene.measuring("40 rehearsals play"):
            await scene.wait()
        scene.promise("the rehearsals play", all(host.heard["digest"] for host in hosts))
        scene.promise("they take under half a core", scene.result["40 rehearsals play"]["cores"] < 0.5)
        for host in hosts:
            host.close()

        host, games = await host_of_new_room(scene.port, party_of(MAX_GUESTS)), count(1)

        async def begin_again(_: int) -> None:
            host.command("start", rehearsal=True, bots=plan.scaled(MAX_GUESTS))
            host.command("abandon", game=next(games))
            await host.settle()
            await asyncio.sleep(3 * _MESSAGE_S)

        async with scene.measuring("5,000 bots begin again and again") as figures, looping(1, begin_again):
            await scene.wait()
            figures["heard"] = dict(host.heard)
        host.close()
    return scene.result


async def sockets(plan: Plan) -> Result:
    """One token opens 5,000 sockets. Then many tokens ask for views, vanish, and send empty frames."""
    async with staged(plan) as scene:
        port = scene.port
        code, token = await create_room(port, party_of(1000))
        tabs = [Socket(token) for _ in range(max(100, plan.scaled(5000)))]
        async with scene.measuring("one token opens 5,000 sockets") as figures:
            await asyncio.gather(*(tab.connect(port, f"/ws/{code}") for tab in tabs))
            await until(lambda: all(tab.heard or tab.closed for tab in tabs), PATIENCE_S)
            with suppress(TimeoutError):
                await until(lambda: sum(not tab.closed for tab in tabs) <= Limits.sockets_per_token)
            figures["held"] = len(held := [tab for tab in tabs if not tab.closed])
        scene.promise("a token holds few sockets", len(held) <= Limits.sockets_per_token)

        held[0].command("start", rehearsal=True, bots=1000)
        held += await asyncio.gather(*(Socket().join(port, code) for _ in range(plan.scaled(300))))

        async def watch(number: int) -> None:
            held[number].command("watch", overview=True)
            await asyncio.sleep(_MESSAGE_S)

        async with (
            scene.measuring("300 sockets ask for views at the limit") as figures,
            looping(len(held), watch),
        ):
            await scene.wait()
            figures["heard"] = dict(sum((each.heard for each in held), Counter[str]()))
        for each in held:
            each.close()

        code, _ = await create_room(port, party_of(5000))
        async with scene.measuring("5,000 sockets are opened and all reset at once"):
            for each in await asyncio.gather(*(Socket().join(port, code) for _ in tabs)):
                each.reset()
            await asyncio.sleep(1)

        code, _ = await create_room(port, party_of(30))

        async def babble(_: int) -> None:
            socket = await Socket().join(port, code)
            try:
                socket.send_raw(_EMPTY_FRAME * 40_000)
                await until(lambda: socket.closed, PATIENCE_S)
            finally:
                socket.close()

        async with scene.measuring("20 sockets send empty frames"), looping(plan.scaled(20), babble):
            await scene.wait()
    return scene.result
