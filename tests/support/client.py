"""A small player, written against the wire format alone."""

import asyncio
import json
import secrets
import ssl
from contextlib import AsyncExitStack

import httpx
from websockets.asyncio.client import connect

PATIENCE = 30  # seconds

_TLS = ssl.create_default_context()  # made once, since it is slow


async def request(url, method="GET", token=None, **details):
    headers = details.pop("headers", {}) | ({"Authorization": f"Bearer {token}"} if token else {})
    async with httpx.AsyncClient(timeout=PATIENCE, trust_env=False, verify=_TLS) as http:
        return await http.request(method, url, headers=headers, **details)


async def create_room(url, game="five_dice", seats=2, **settings):
    """The new room's code, and its host's token."""
    reply = await request(f"{url}/api/rooms", "POST", json={"game": game, "seats": seats, **settings})
    assert reply.status_code == 201, reply.text
    return reply.json()["code"], reply.json()["token"]


class Client:
    """`async with Client(url, code, name="Mei") as mei`. It keeps all that it hears in `heard`."""

    def __init__(self, url, code, token=None, **hello):
        self.token = token or secrets.token_hex(16)
        self.code = code
        self.heard = []
        self._url = f"{url.replace('http', 'ws', 1)}/ws/{code}"
        self._hello = hello
        self._unread = []

    async def connect(self, **details):
        """Only the socket, with no hello."""
        self.socket = await connect(self._url, proxy=None, max_size=None, max_queue=None, **details)
        return self

    async def join(self, **details):
        await self.connect(**details)
        try:
            await self.send("hello", token=self.token, **self._hello)
            await self.expect("welcome")
        except BaseException:
            await self.close()
            raise
        return self

    async def close(self):
        await self.socket.close()

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def next(self):
        """The next message; one of events is taken apart."""
        while not self._unread:
            message = json.loads(await asyncio.wait_for(self.socket.recv(), PATIENCE))
            self.heard.append(message)
            self._unread = list(message["events"]) if message["type"] == "events" else [message]
        item = self._unread.pop(0)
        if item["type"] == "welcome":
            self.welcome, self.you, self.view = item, item["you"], item["room"]
        return item

    async def expect(self, type, **fields):
        """Skip to the next such message or event. An error that was not asked for fails the test."""
        while True:
            item = await self.next()
            if item["type"] == type and all(item[name] == value for name, value in fields.items()):
                return item
            assert item["type"] != "error", item

    async def refused(self, type, **fields):
        """Send a command, and return the code of its refusal."""
        await self.send(type, **fields)
        return (await self.expect("error"))["code"]

    async def look(self):
        """A fresh view, after all that this socket sent before."""
        await self.send("watch")
        await self.expect("welcome")
        return self.view

    def events(self, type=None):
        events = (event for message in self.heard for event in message.get("events", ()))
        return [event for event in events if type in (None, event["type"])]

    async def play(self):
        """Move for this socket's seats until the game ends, and return its `finished`."""
        item = self.welcome
        while item["type"] != "finished":
            assert item["type"] != "error" or item["code"] in ("stale", "paused"), item
            if item["type"] == "resumed":  # a move made during the pause was refused
                await self.send("watch")
            elif move := self.move(item):
                await self.send(**move)
            item = await self.next()
        return item

    async def take_turn(self):
        """At Five Dice, when it is this socket's turn: roll once, and fill a box."""
        await self.send("roll", step=(await self.look())["turn"]["step"], hold=[])
        await self.send(**self.move(await self.expect("rolled", player=self.you[0])))
        await self.expect("scored", player=self.you[0])

    def move(self, item):
        """The move that a message or event calls for, if any."""
        turn = item["room"]["turn"] if item["type"] == "welcome" else item
        if item["type"] not in ("welcome", "turn", "rolled") or not turn or turn["player"] not in self.you:
            return None
        if self.view["game"] == "mooncake":
            return {"type": "throw", "step": turn["step"]}
        options = item["room"]["table"]["options"] if item["type"] == "welcome" else item.get("options")
        if options:
            return {"type": "score", "step": turn["step"], "box": max(options, key=options.get)}
        return {"type": "roll", "step": turn["step"], "hold": []}

    __aenter__ = join

    async def __aexit__(self, *error):
        await self.close()


async def play_game(url, game="five_dice", people=2, seats=4, **settings):
    """A whole game, with bots in the empty seats. Returns the room's code and the `finished` event."""
    code, token = await create_room(url, game, seats, **settings)
    async with AsyncExitStack() as stack:
        clients = [
            await stack.enter_async_context(Client(url, code, None if seat else token, name=f"Player {seat}"))
            for seat in range(people)
        ]
        await clients[0].send("start")
        results = await asyncio.gather(*(client.play() for client in clients))
    assert all(result == results[0] for result in results)
    return code, results[0]
