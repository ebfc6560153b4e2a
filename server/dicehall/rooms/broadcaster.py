"""Everything that a room tells its sockets: events, permissions, fresh views, notes and summaries."""

from collections.abc import Callable

from dicehall.games import Room, audience, permissions, views
from dicehall.games.engine import require_not_removed
from dicehall.games.formats.base import EVERYONE, Boards
from dicehall.games.permissions import Role
from dicehall.games.registry import format_of
from dicehall.rooms.digests import Digests
from dicehall.rooms.effects import CommitEffects
from dicehall.rooms.options import Options
from dicehall.rooms.replica import Replica
from dicehall.rooms.scheduler import Share, pause
from dicehall.rooms.viewer import Viewer, Viewpoint, turn_away
from dicehall.rooms.viewer_index import ViewerIndex
from dicehall_protocol import Refused
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import BoardChanged, May, Note, Permissions

_DIGESTS_AT_ONCE = 100


class Broadcaster:
    """But for notes, only to be called while the replica holds no draft."""

    def __init__(
        self, options: Options, notes_in_sight: Callable[[int | None], list[Note]], share: Share
    ) -> None:
        self.viewers = ViewerIndex(share)
        self.digest_due = False
        self._owed: list[Viewer] = []  # a digest
        self._options = options
        self._notes_in_sight = notes_in_sight
        self._digests: Digests | None = None  # these two are kept until the room changes
        self._boards: tuple[Room, Boards | None] | None = None
        self._may: dict[Role, May | None] = {}  # what each role that has been here was last told

    async def announce(self, replica: Replica, effects: CommitEffects) -> None:
        await self.viewers.tell(replica.head.seq, effects.heard)
        format = format_of(replica.room.settings)
        self._digests = self._boards = None
        self.digest_due = not format.small_room
        if effects.outdated or effects.permissions or effects.table_commands:
            await self._refresh(replica, effects)
        if format.small_room and format.has_boards:
            for viewer in list(self.viewers.all):
                self._post_digest(replica, viewer)
                await pause()

    async def _refresh(self, replica: Replica, effects: CommitEffects) -> None:
        """A fresh view for those whose own is outdated, and new permissions for the others."""
        outdated: set[Viewer] = set()
        for each in effects.outdated:
            outdated |= self.viewers.among(each)
        if effects.permissions or effects.table_commands:
            roles = [role for role in self._may if effects.permissions or role.host]
            self._post_permissions(replica.room, roles, outdated)
        for viewer in outdated:
            self.welcome(replica, viewer)
            await pause()

    async def start_over(self, replica: Replica) -> None:
        effects = CommitEffects()
        effects.outdated.add(EVERYONE)
        await self.announce(replica, effects)

    def welcome(self, replica: Replica, viewer: Viewer) -> None:
        room, options = replica.room, self._options
        try:
            require_not_removed(room, viewer.device)
        except Refused as refusal:
            self.send_off(viewer, refusal)
        if viewer.left:
            return
        table, role = (
            views.table_in_sight(room, viewer.device, viewer.watching),
            permissions.role_of(room, viewer.device),
        )
        self.viewers.place(viewer, Viewpoint(table, role.host), viewer.device not in room.devices)
        boards = self._boards_of(room)
        board = boards(viewer.device, viewer.overview) if boards else None
        welcome = views.welcome(
            room,
            viewer.device,
            table,
            seq=replica.head.seq,
            notes=self._notes_in_sight(table),
            now=options.clock(),
            build=options.build,
            board=board,
            summary=self._current_digests().summary(room),
        )
        viewer.socket.post(encode(views.shortened(welcome) if viewer.changes and role.host else welcome))
        viewer.role, self._may[role] = role, welcome.may
        viewer.digest = encode(BoardChanged(board)) if board else None
        if viewer.overview:
            self._post_digest(replica, viewer)

    def send_off(self, viewer: Viewer, refusal: Refused) -> None:
        self.viewers.remove(viewer)
        turn_away(viewer.socket, refusal)

    def show_note(self, room: Room, note: Note, payload: bytes) -> None:
        self.viewers.post(self.viewers.among(audience.readers(room, note)), payload)

    def queue_digests(self) -> None:
        if self.digest_due and not self._owed:
            self._owed, self.digest_due = list(self.viewers.all), False

    @property
    def owes_digests(self) -> bool:
        return bool(self._owed)

    async def post_some_digests(self, replica: Replica) -> None:
        """They go a few at a time, so that moves come in between."""
        for _ in range(min(len(self._owed), _DIGESTS_AT_ONCE)):
            if not (viewer := self._owed.pop()).left:
                self._post_digest(replica, viewer)
                await pause()

    def _post_permissions(self, room: Room, roles: list[Role], outdated: set[Viewer]) -> None:
        for role in roles:
            if (may := permissions.may(room, role)) != self._may[role]:
                self._may[role] = may
                alike = [viewer for viewer in self.viewers.all - outdated if viewer.role == role]
                self.viewers.post(alike, encode(Permissions(may)))

    def _post_digest(self, replica: Replica, viewer: Viewer) -> None:
        if boards := self._boards_of(replica.room):
            if (board := encode(BoardChanged(boards(viewer.device, viewer.overview)))) != viewer.digest:
                viewer.digest = board
                viewer.socket.post(board)
        elif digest := self._current_digests().next_for(replica.room, viewer):
            viewer.socket.post(digest)

    def _current_digests(self) -> Digests:
        self._digests = self._digests or Digests()
        return self._digests

    def _boards_of(self, room: Room) -> Boards | None:
        # A draft that is discarded leaves its room object changed, and the replica with a new one.
        if self._boards is None or self._boards[0] is not room:
            self._boards = room, format_of(room.settings).boards(room)
        return self._boards[1]
