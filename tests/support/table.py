"""A room with no server: people go by name, and the clock and the dice are the test's."""

import hashlib
from itertools import count

import pytest

from dicehall.games import Context, notes, open_room, run, timers
from dicehall.games.private import Attend, Stamped
from dicehall_protocol import Refused
from dicehall_protocol.base import NoteCommand
from dicehall_protocol.codec import encode
from dicehall_protocol.five_dice import FiveDiceSettings, Roll, Score
from dicehall_protocol.mooncake import MooncakeSettings, Prize, Throw
from dicehall_protocol.party import NextRound
from dicehall_protocol.room import Sit, Start
from tests.support.dice import ScriptedDice
from tests.support.screens import Screens

HOST = "Host"
SERVER = None
BOT_DELAY = 1600
SECOND, MINUTE = 1000, 60_000
NOTHING = "112356"  # a pair, the least that a throw can be


def device(who):
    return who and hashlib.sha256(who.encode()).hexdigest()


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def prizes(*counts):
    """So many of each tier, best first."""
    return tuple(Prize(tier, "", count) for tier, count in enumerate(counts, 1) if count)


def five_dice(names="", **settings):
    """A lobby with these people seated, each on a device of their own."""
    return Sitting(FiveDiceSettings(**{"seats": 6, "fill_bots": False} | settings)).sit(names)


def mooncake(names="", **settings):
    return Sitting(MooncakeSettings(**{"seats": 24, "fill_bots": False} | settings)).sit(names)


def party(*tables, **settings):
    """A lobby in which each group of names has scanned one table's card."""
    sitting = mooncake(**{"seats": 1000, "table_size": 4, "prizes": prizes(1)} | settings)
    for card, names in enumerate(tables, 1):
        sitting.sit(names, card=card)
    return sitting


def crowd(size):
    return " ".join(f"Guest{number}" for number in range(size))


class Sitting:
    def __init__(self, settings, dice=None, seed=0):
        self.now = 1_800_000_000_000
        self.dice = dice or ScriptedDice()
        self.max_games = None
        self.ids = {}  # by the name given on sitting down
        self._serial = count(seed)
        self.room, self.log = open_room("CODE", settings, self._context(HOST))
        self.screens = Screens(self.room)

    # Commands

    def send(self, who, command):
        """The events that it caused, but for the stamp that only guards against resends."""
        events = []
        for event in run(self.room, command, self._context(who)):
            if not isinstance(event, Stamped):
                events.append(event)
            self.log.append(event)
            self.screens.hear(event)
        self.screens.commit()
        return events

    def refusal(self, who, command):
        """The code under which it is refused, having changed nothing."""
        before = encode(self.room), len(self.log)
        with pytest.raises(Refused) as refused:
            self.note(who, command) or self.send(who, command)
        assert (encode(self.room), len(self.log)) == before
        return refused.value.code

    def note(self, who, command):
        return (
            notes.note(self.room, command, self._context(who)) if isinstance(command, NoteCommand) else None
        )

    def sit(self, names, on=None, **how):
        for name in names.split():
            self.send(HOST if how.get("hosted") else on or name, self.request(name, **how))
            self.ids[name] = self.room.last_player
        return self

    def request(self, name, **how):
        return Sit(name, str(next(self._serial)), **how)

    def start(self, **how):
        self.send(HOST, Start(**how))
        self.ids |= {player.name: player.id for player in self.room.players.values() if player.bot}
        return self

    def away(self, names, away=True):
        for name in names.split():
            self.send(name, Attend(away))

    def throw(self, *throws, table=1):
        """Each by whoever is at turn. Returns all their events."""
        events = []
        for dice in throws:
            self.dice.script(dice)
            events += self.move(Throw(self.step(table)), table)
        return events

    def roll(self, dice, hold=()):
        self.dice.script(dice)
        return self.move(Roll(self.step(), hold))[-1]

    def fill(self, **turns):
        """Turns of one roll each, as box=dice. Returns the last one's events."""
        for box, dice in turns.items():
            self.roll(dice)
            events = self.move(Score(self.step(), box))
        return events

    def move(self, command, table=1):
        player = self.room.players[self.table(table).turn.player]
        return self.send(self.keeper(player), command)

    def next_round(self):
        return self.send(HOST, NextRound(len(self.room.play.rounds) + 1))

    # The state, by name

    def table(self, table=1):
        return self.room.play.tables[table]

    def step(self, table=1):
        return self.table(table).turn.step

    def player(self, name):
        return self.room.players[self.ids[name]]

    def names(self, players):
        return " ".join(self.room.players[player].name for player in players)

    def at_turn(self, table=1):
        return self.names([self.table(table).turn.player])

    def holder(self, table=1):
        holder = self.table(table).holder
        return holder and self.names([holder])

    def won(self, table=1):
        """The tiers of each player's prizes."""
        bowl = self.table(table)
        tiers = {player: [bowl.stock[line].tier for line in lines] for player, lines in bowl.won.items()}
        if bowl.holder:
            tiers.setdefault(bowl.holder, []).append(1)
        return {self.names([player]): sorted(won) for player, won in tiers.items() if won}

    @property
    def winners(self):
        return self.names(self.room.play.winners)

    def welcome(self, who):
        return self.screens.connect(device(who)).welcome()

    def due(self, timer=1):
        return timers.due(self.room, timer, BOT_DELAY)

    def keeper(self, player):
        """Who moves for a player."""
        if player.bot:
            return SERVER
        return HOST if player.hosted else _Device(self.room.owners[player.id])

    def _context(self, who):
        return Context(
            who if isinstance(who, _Device) else device(who), self.now, self._seed, self.dice, self.max_games
        )

    def _seed(self):
        return hashlib.sha256(b"seed %d" % next(self._serial)).hexdigest()


class _Device(str):
    """A sender known by device, where a test gives a name."""
