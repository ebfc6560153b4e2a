"""One socket, from its hello to its close."""

import asyncio
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct
from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from dicehall.rooms.accounts import Payer
from dicehall.rooms.allowance import Allowance
from dicehall.rooms.identity import device_of
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.refusals import unavailable
from dicehall.rooms.viewer import Viewer, refuse, turn_away
from dicehall.store.log import Unavailable
from dicehall.web.services import Services, address, services
from dicehall.web.wire import Wire
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Move
from dicehall_protocol.codec import decode_command, encode
from dicehall_protocol.guest_list import AskIn
from dicehall_protocol.messages import Pong, Salted, Status
from dicehall_protocol.room import Claim, Hello, Ping, Salt, Say, Sit, Visibility, Watch

# These count as many messages, since each calls on other people.
_COSTS: dict[type[Command], int] = {Say: 10, Claim: 10, AskIn: 10}
_PATIENCE = 100  # messages in a row that are refused at the door, before the socket is closed
_TRIES_AT_HELLO = 10


async def serve_socket(websocket: WebSocket) -> None:
    shared, wire = services(websocket), Wire.of(websocket)
    if wire is None:
        await websocket.close()
        return
    with suppress(WebSocketDisconnect, OSError):
        await websocket.accept()  # even to refuse: a browser sees no close code otherwise
        try:
            with shared.limiter.awaiting_hello(address(websocket), wire):
                hello = await _hello(websocket, wire, shared.config.limits.hello_seconds)
            device = device_of(hello.token)
            room = await shared.limiter.find(address(websocket), websocket.path_params["code"], device)
            payer = shared.limiter.payer(address(websocket), room.code)
            shared.limiter.allow_viewer(payer.account, room, device)
        except Refused as refusal:
            turn_away(wire, refusal)
        except Unavailable as error:
            shared.worker.outage(error)
            turn_away(wire, unavailable())
        else:
            viewer = Viewer(wire, device, hello.overview, hello.changes)
            with shared.limiter.in_room(payer.account, room, viewer):
                await Session(shared, wire, room, viewer, payer, address(websocket)).run(websocket, hello)


class _Sent(Struct):
    """A command on its way. A pong vouches for every command before its ping, so pings wait behind it."""

    command: Command
    reserved: int = 0  # bytes
    tries: Sequence[Allowance] = ()  # at a guest list, to be given back unless it was wrong
    answered: bool = False
    pings: int = 0

    def give_tries_back(self) -> None:
        for allowance in self.tries:
            allowance.give_back()


class Session:
    def __init__(
        self, shared: Services, wire: Wire, room: LiveRoom, viewer: Viewer, payer: Payer, address: str
    ) -> None:
        self._worker = shared.worker
        self._space = shared.limiter.space
        self._list_guesses = shared.limiter.list_guesses
        self._address = address
        self._payer = payer
        self._wire = wire
        self._room = room
        self._viewer = viewer
        # Moves have an allowance of their own, which only refused ones use up. So play is never held back.
        self._moves = shared.limiter.message_allowance()
        self._others = shared.limiter.message_allowance()
        self._refused = 0
        self._sent: deque[_Sent] = deque()

    async def run(self, websocket: WebSocket, hello: Hello) -> None:
        self._wire.intake.share = self._payer.sockets.part()
        self._room.join(self._viewer, hello)
        try:
            # Commands sent right behind the hello wait for its welcome, so that their events follow it.
            with suppress(Refused):
                await self._room.look(lambda _: None)
            self._wire.on_text = self._receive
            while True:
                self._receive(_text(await websocket.receive()))
        finally:
            self._wire.on_text = None
            self._room.leave(self._viewer)

    def _receive(self, frame: bytes | str | None) -> None:
        try:
            self._dispatch(_command(frame), len(frame or ""))
            self._refused = 0
        except Refused as refusal:
            self._refused += 1
            if self._refused < _PATIENCE:
                refuse(self._wire, refusal)
            else:
                turn_away(self._wire, refusal)

    def _dispatch(self, command: Command, size: int) -> None:
        room, viewer = self._room, self._viewer
        if isinstance(command, Move):
            if not self._moves.take():
                raise _too_fast()
            self._send(_Sent(command))
            return
        if not self._others.take(_COSTS.get(type(command), 1)) or room.is_swamped:
            raise _too_fast()
        if isinstance(command, Ping) and self._sent:
            self._sent[-1].pings += 1
        elif isinstance(command, Ping):
            self._pong()
        elif isinstance(command, Watch):
            room.watch(viewer, command)
        elif isinstance(command, Visibility):
            room.set_hidden(viewer, command.hidden)
        elif isinstance(command, Hello):
            if device_of(command.token) != viewer.device:
                raise Refused("bad_message", "A socket keeps the token of its first hello.")
            if command.name is not None:
                self._space.allow_change(self._payer)
            room.join(viewer, command)
        else:
            sent = _Sent(command, tries=self._try_list(command))
            try:
                sent.reserved = self._space.allow_command(self._payer, room, command, size)
            except Refused:
                sent.give_tries_back()
                raise
            self._send(sent)

    def _send(self, sent: _Sent) -> None:
        self._sent.append(sent)
        self._room.payer = self._payer
        self._room.send(sent.command, self._viewer.device, partial(self._answer, sent))

    def _try_list(self, command: Command) -> Sequence[Allowance]:
        if isinstance(command, Sit) and not command.hosted and self._room.has_guest_list:
            return self._list_guesses.take(self._address, self._room.code, command.name)
        return ()

    def _answer(self, sent: _Sent, refusal: Refused | None) -> None:
        command = sent.command
        if sent.reserved:
            self._payer.changes.charge(-sent.reserved)
        if isinstance(command, Move) and (refusal is None or refusal.code == "unavailable"):
            self._moves.give_back()
        if sent.tries and (refusal is None or refusal.code != "not_listed"):
            sent.give_tries_back()
        if refusal:
            refuse(self._wire, refusal)
        elif isinstance(command, Salt) and (
            salt := self._room.salt_of(self._viewer.device, command.seed_hash)
        ):
            self._wire.post(encode(Salted(command.seed_hash, salt)))
        sent.answered = True  # a move may overtake chat
        while self._sent and self._sent[0].answered:
            for _ in range(self._sent.popleft().pings):
                self._pong()

    def _pong(self) -> None:
        self._wire.post(encode(Pong(self._worker.options.clock())))
        if not self._worker.available:
            self._wire.post(encode(Status(available=False)))


async def _hello(websocket: WebSocket, wire: Wire, seconds: float) -> Hello:
    deadline = asyncio.get_running_loop().time() + seconds
    for _ in range(_TRIES_AT_HELLO):
        try:
            async with asyncio.timeout_at(deadline):
                command = _command(_text(await websocket.receive()))
        except TimeoutError:
            if not wire.has_unread():
                break
            deadline += seconds  # it is the server that is late
        except Refused as refusal:
            refuse(wire, refusal)
        else:
            if isinstance(command, Hello):
                return command
            break
    raise Refused("no_hello", f"The first message must be a hello, within {seconds:g} seconds.")


def _too_fast() -> Refused:
    return Refused("too_fast", "You are sending too much at once. Wait a moment.")


def _text(message: Message) -> str | None:
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | None = message.get("text")
    return text


def _command(frame: bytes | str | None) -> Command:
    if frame is None:
        raise Refused("bad_message", "Send JSON in text frames, not binary ones.")
    return decode_command(frame)
