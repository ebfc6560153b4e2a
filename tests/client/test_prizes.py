"""Whatever people do, the prizes that a browser lists add up to the stock, and its own are the server's."""

import json
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from dicehall.games.mooncake.stock import tally
from dicehall_protocol.mooncake import MooncakeSettings, Prize
from dicehall_protocol.party import Reseat
from tests.support.random_room import GUESTS, RandomRoom
from tests.support.table import HOST, device

SCRIPT = Path(__file__).with_name("prizes.js")
STOCK = (Prize(1, "Fan", 1), Prize(2, "Tea", 2), Prize(5, "Soap", 4), Prize(6, "Pen", 3), Prize(6, "", 3))
ROOMS = [
    MooncakeSettings(seats=4, prizes=STOCK, fill_bots=True),
    MooncakeSettings(seats=4, prizes=STOCK, fill_bots=False, ultimate="everything"),
    MooncakeSettings(seats=9, prizes=STOCK, table_size=4, final_prizes=STOCK, ultimate="everything"),
    MooncakeSettings(seats=12, prizes=STOCK, table_size=3, final_prizes=STOCK, fill_bots=False),
]
SEEDS = 4


class RestlessRoom(RandomRoom):
    """Its host keeps moving guests, which is otherwise too rare once they have prizes."""

    def attempt(self, who, command):
        super().attempt(who, command)
        if self.room.phase == "playing" and self.rng.random() < 0.1:
            guest = self.rng.choice(list(self.room.players))
            super().attempt(self.host(), Reseat(guest, self.rng.randint(1, 3)))


def listed(prizes):
    return tally(Prize(**prize) for prize in prizes)


def streams_of(settings, seed, met):
    """Each screen's messages, and what it should show after the last of each commit."""

    def after(events):
        for screen, (messages, expected) in zip(screens, streams, strict=True):
            messages += screen.take()
            welcome = screen.welcome()
            if (bowl := welcome.room.table) and bowl.grand:
                here = [*bowl.order, *bowl.waiting]
                own = [standing for standing in welcome.standings if standing.player in here]
                mine = {str(standing.player): tally(standing.prizes) for standing in own}
                expected[len(messages) - 1] = tally([*bowl.grand, *bowl.stock]), mine
                met["left with prizes"] += any(won for player, won in bowl.won.items() if player not in here)
                met[f"brought to {bowl.contest}"] += any(standing.elsewhere for standing in own)

    sitting = RestlessRoom(settings, seed, after)
    screens = [sitting.screens.connect(device(who)) for who in (HOST, *GUESTS[:4])]
    streams = [([], {}) for _ in screens]
    sitting.play()
    return streams


@pytest.mark.slow
def test_every_view_of_prizes_adds_up():
    met = Counter()
    streams = [stream for room in ROOMS for seed in range(SEEDS) for stream in streams_of(room, seed, met)]
    sent = json.dumps([messages for messages, _ in streams])
    node = subprocess.run(["node", SCRIPT], input=sent, capture_output=True, encoding="utf-8", check=False)
    assert node.returncode == 0, node.stderr

    for (_, expected), views in zip(streams, json.loads(node.stdout), strict=True):
        for index, (stock, mine) in expected.items():
            shown = views[index]
            assert (listed(shown["table"]), shown["unnamed"]) == (stock, [])
            assert {player: listed(shown["mine"][player]) for player in mine} == mine
    assert {"left with prizes", "brought to final", "brought to prizes"} <= set(+met)
