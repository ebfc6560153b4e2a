"""A browser that folds what it is sent holds the view that a fresh connection would be given."""

import json
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from dicehall.games.private import SetPicture
from dicehall_protocol.codec import encode
from dicehall_protocol.five_dice import FiveDiceSettings, Hint
from dicehall_protocol.messages import AnyEvent
from dicehall_protocol.mooncake import Collect, MooncakeSettings
from dicehall_protocol.party import Retime
from dicehall_protocol.room import Abandon, NewSeason, Start
from tests.support.random_room import GUESTS, RandomRoom
from tests.support.table import HOST, device, prizes

SCRIPT = Path(__file__).with_name("fold.js")
STOCK = prizes(1, 1, 0, 1, 2, 3)
ROOMS = [  # and how many seeds each is played with
    (FiveDiceSettings(seats=2, hints=True, turn_seconds=5), 3),
    (FiveDiceSettings(seats=3, pace="together", hints=True), 2),
    (FiveDiceSettings(seats=13, pace="own", same_dice=True, fill_bots=False), 1),
    (MooncakeSettings(seats=4, prizes=STOCK, rules="xiamen", out_of_bowl=20, limit_minutes=3), 4),
    (MooncakeSettings(seats=4, prizes=STOCK, ultimate="everything"), 4),
    (MooncakeSettings(seats=9, prizes=STOCK, table_size=4, real_dice=True), 2),
    (MooncakeSettings(seats=9, prizes=STOCK, table_size=4, final_prizes=STOCK, last_lap=True), 4),
    (MooncakeSettings(seats=9, table_size=4, slot_minutes=5, ending="share"), 2),
    (MooncakeSettings(seats=9, prizes=STOCK, table_size=4, playoffs="heats", heat_throws=2), 4),
]


class Stream:
    """One screen's messages, and the view that it should hold at the end of each commit."""

    def __init__(self, screen):
        self.screen = screen
        self.messages = []
        self.expected = {}  # by the index of the commit's last message
        self.note()

    def note(self):
        messages, fresh = self.screen.take(), json.loads(encode(self.screen.welcome()))
        self.messages += messages
        for message in messages:
            if message["type"] == "welcome":
                self._roles = roles(message)
        assert self._roles == roles(fresh), "only a welcome tells these, and none was sent"
        view = folded_part(fresh["room"])
        assert self.expected.setdefault(len(self.messages) - 1, view) == view, (
            "it changed, and nothing was sent"
        )


def roles(welcome):
    progress = [(standing["round"], standing["status"]) for standing in welcome["standings"]]
    return welcome["you"], welcome["benched"], welcome["host"], welcome["claims"], progress


def folded_part(view):
    """A party's summary and a board come in messages of their own."""
    return view | {"party": None, "board": None}


def streams_of(settings, seed):
    """A game and its rematch, as hosts, players, guests and spectators are told of them."""

    def after(events):
        for stream in streams:
            stream.note()

    sitting = RandomRoom(settings, seed, after)
    viewers = [(HOST, None), (GUESTS[0], None), ("Spectator", None)]
    if getattr(settings, "table_size", None):
        viewers += [(GUESTS[1], None), (GUESTS[2], 1), (HOST, 2)]
    streams = [Stream(sitting.screens.connect(device(who), watching)) for who, watching in viewers]
    sitting.play()
    sitting.attempt(sitting.host(), Collect(sitting.room.games, 1, True))
    sitting.attempt(sitting.host(), NewSeason(sitting.room.season + 1))
    # Too rare at random:
    sitting.attempt(sitting.host(), SetPicture("logo", "1"))
    sitting.attempt(sitting.host(), Start())
    sitting.attempt(sitting.host(), Retime(7))
    for step, table in list(sitting.room.play.steps.items())[:1]:
        sitting.attempt(sitting.keeper(sitting.room.players[sitting.table(table).turn.player]), Hint(step))
    sitting.attempt(sitting.host(), Abandon(sitting.room.games))
    sitting.play()
    return streams


@pytest.mark.slow
def test_the_clients_fold_of_the_events_equals_the_servers_view():
    streams = [
        stream for settings, games in ROOMS for seed in range(games) for stream in streams_of(settings, seed)
    ]
    sent = json.dumps([stream.messages for stream in streams])
    node = subprocess.run(["node", SCRIPT], input=sent, capture_output=True, encoding="utf-8", check=False)
    assert node.returncode == 0, node.stderr

    for stream, views in zip(streams, json.loads(node.stdout), strict=True):
        for index, expected in stream.expected.items():
            assert folded_part(views[index]) == expected, stream.messages[index]
    messages = (message for stream in streams for message in stream.messages)
    tried = {event["type"] for message in messages for event in message.get("events", ())}
    assert tried == {event.__struct_config__.tag for event in get_args(AnyEvent)}
