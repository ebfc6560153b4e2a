"""Fold an event into a room. Events carry their results, so nothing here knows a rule."""

from copy import deepcopy
from typing import Any

from dicehall.games import members, private, resends, turns
from dicehall.games.invited import Invited
from dicehall.games.registry import format_of
from dicehall.games.state import GAMES_REMEMBERED, MOST_ABSENT, Device, Play, Room
from dicehall.games.text import look_of
from dicehall_protocol import room as events
from dicehall_protocol.base import MAX_GUESTS, Event, Player, TableEvent, Turn
from dicehall_protocol.messages import Configured, Dealt

_REQUESTS_KEPT = 2 * MAX_GUESTS  # a whole party may sit down between a `sit` and its resend


def apply(room: Room, event: Event) -> None:
    """Every worker runs this for every event. A failed `isinstance` is slow on a struct, so what a move
    brings is told by its exact type, here and in the games.
    """
    if type(event) is events.TurnBegan:
        turns.set_turn(room, room.play.tables[event.table], Turn(event.player, event.step, event.at))
    elif type(event) is Dealt:
        table = room.play.tables[event.table] = deepcopy(event.state)
        for player in table.order:
            turns.take_place(room, table, player)
    elif not isinstance(event, TableEvent):
        _away_from_tables(room, event)
    format_of(room.settings).apply(room, event)


def _away_from_tables(room: Room, event: Event) -> None:
    if isinstance(event, private.Private):
        _in_private(room, event)
    else:
        _in_room(room, event)


def _in_room(room: Room, event: Event) -> None:
    match event:
        case events.Joined(player) | events.Updated(player):
            former = room.players.get(player.id, player)
            if room.games and former.name != player.name and not former.bot and not player.bot:
                room.corrected[player.id] = player.name
                _forget_oldest(room.corrected, MAX_GUESTS)
            if player.gone:
                _remember_member(room, former)
            if player.id in room.players:
                room.roster.remove(former)
            room.roster.add(player)
            room.players[player.id] = player
            room.last_player = max(room.last_player, player.id)
        case events.Left():
            room.invited.forget(event.player)
            room.roster.remove(room.players[event.player])
            _remember_member(room, room.players.pop(event.player))
        case Configured():
            room.settings = event.settings
        case events.Locked():
            room.locked = event.locked
        case events.PictureSet(slot, str(version)):
            room.pictures[slot] = version
        case events.PictureSet():
            del room.pictures[event.slot]
        case events.HostAway():
            room.host_away = event.away
        case events.HostAsked():
            room.inheritance = event.inheritance
        case events.Sealed():
            room.seed_hash = event.seed_hash
        case events.Reopened():
            room.phase, room.play = "lobby", Play()
        case events.Started():
            room.phase, room.games = "playing", event.game
            room.play.rehearsal = event.rehearsal
            room.void = (room.void + [event.game] * event.rehearsal)[-GAMES_REMEMBERED:]
        case events.Abandoned() if event.game not in room.void:
            room.void.append(event.game)
        case events.SeasonBegan():
            room.season = event.season
        case events.Paused():
            room.play.paused_at = event.at
        case events.Resumed():
            room.play.paused_at = None
            for table in room.play.tables.values():
                if table.turn:
                    table.turn.since = event.at
        case events.Collected(collected=True):
            room.collected.setdefault(event.game, set()).add(event.player)
            room.ticks.setdefault(event.game, {})[event.player] = events.Tick(event.at, event.id)
            _forget_oldest(room.collected, GAMES_REMEMBERED)
            _forget_oldest(room.ticks, GAMES_REMEMBERED)
        case events.Collected():
            room.collected[event.game].discard(event.player)
            room.ticks.get(event.game, {}).pop(event.player, None)
        case events.Finished():
            room.phase, room.play.paused_at = "finished", None
            room.play.winners, room.play.finished_at = event.winners, event.at


def _in_private(room: Room, event: private.Private) -> None:
    match event:
        case private.Seeded():
            room.seed, room.salts, room.key = event.seed, {}, ""
        case private.Salted():
            room.salts[event.device] = event.salt
        case private.Mixed():
            room.key, room.play.rules_version = event.key, event.rules_version
        case private.Stamped():
            resends.apply(room, event)
        case private.Reminded():
            room.reminded[event.player] = event.at
        case private.Owned():
            _change_owner(room, event)
        case private.Appointed():
            device = room.devices.setdefault(event.device, Device())
            device.host, device.acting = event.host, event.acting
            _forget_if_idle(room, event.device)
        case private.Attended():
            room.devices[event.device].away = event.away
        case private.Keyed():
            room.handout_key, room.helper_key = event.handout_key, event.helper_key
        case private.Enlisted():
            (room.helpers.add if event.helper else room.helpers.remove)(event.device)
        case private.Banned():
            room.banned.add(event.device)
        case private.Restricted(seat=None):
            del room.restricted[event.device]
        case private.Restricted(device=name, seat=seat) if seat:
            room.restricted[name] = seat
        case private.Claimed(open=True):
            room.claims[event.player] = event.device
        case private.Claimed():
            del room.claims[event.player]
        case private.GuestListSet():
            room.invited = Invited(event.entries, room.invited.version + 1)
            for player, entry in event.entry_of.items():
                room.invited.check_in(player, entry)
        case private.CheckedIn():
            room.invited.check_in(event.player, event.entry)
        case private.AskedIn(asking=None):
            del room.walk_ins[event.device]
        case private.AskedIn(device=name, asking=asking) if asking:
            room.walk_ins[name] = asking


def _change_owner(room: Room, event: private.Owned) -> None:
    if event.former:
        room.devices[event.former].players.remove(event.player)
        del room.owners[event.player]
        if event.player in room.play.sat and not event.device:
            room.play.departed.add(event.former)
    if event.device:
        room.devices.setdefault(event.device, Device()).players.append(event.player)
        room.owners[event.player] = event.device
    if event.former:
        _forget_if_idle(room, event.former)
    if event.request:
        room.known_requests.add(event.request)
        room.requests.append(event.request)
        if len(room.requests) > _REQUESTS_KEPT:
            room.known_requests.discard(room.requests.pop(0))


def _remember_member(room: Room, leaving: Player) -> None:
    if room.settings.keep and not leaving.bot and not leaving.gone:
        room.former_members[look_of(leaving.name)] = members.member_of(leaving)
        _forget_oldest(room.former_members, MOST_ABSENT)


def _forget_oldest(remembered: dict[Any, Any], most: int) -> None:
    if len(remembered) > most:
        del remembered[next(iter(remembered))]


def _forget_if_idle(room: Room, name: str) -> None:
    device = room.devices[name]
    if not device.players and not device.host:
        del room.devices[name]
