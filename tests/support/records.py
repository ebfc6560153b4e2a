"""Whole evenings played at random in the real engine, with fair dice, for their records."""

import hashlib
from contextlib import suppress
from pathlib import Path
from random import Random

from dicehall.games import Context, open_room, run
from dicehall.games.claims import pin
from dicehall.games.history import played
from dicehall.games.private import Attend, Wake
from dicehall.games.record import record_of
from dicehall_protocol import Refused
from dicehall_protocol import room as commands
from dicehall_protocol.five_dice import FiveDiceSettings, FiveDiceTable, Hint, Roll, Score
from dicehall_protocol.mooncake import Call, Enter, MooncakeSettings, Prize, TakeBack, Throw
from dicehall_protocol.party import NextRound, Reseat
from tests.support.dice import faces
from tests.support.table import HOST, NOTHING, mooncake, prizes

FIXTURES = Path(__file__).parent.parent / "fixtures" / "records"
KINDS = ("five_dice", "mooncake", "banquet", "heats")
NAMES = ("Mei", "Ana", "阿公", "Omar", "<b>Bo</b>", "ليلى", "Twenty-four letters long", "🎲")
PRIZES = ("", "Tea", "月饼", "=1+1")


def real_dice_record(phone=True):
    """Mei's slip is taken back, Ben throws on his phone or in the bowl, and Mei then ends the game."""
    sitting = mooncake("Mei Ben", real_dice=True, prizes=prizes(1)).start()
    for dice in "412235", "back", NOTHING, "phone" if phone else NOTHING, "444412":
        if dice == "phone":
            sitting.move(Throw(sitting.step()))
        else:
            move = TakeBack(sitting.step()) if dice == "back" else Enter(sitting.step(), faces(dice))
            sitting.send(HOST, move)
    return record_of(played(sitting.log, 1))


def random_settings(kind, rng):
    shared = {"fill_bots": rng.random() < 0.6, "turn_seconds": rng.choice([0, 5])}
    if kind == "five_dice":
        return FiveDiceSettings(seats=rng.randint(1, 4), hints=True, levels=("hard", "normal"), **shared)
    shared |= {
        "prizes": _prizes(rng),
        "rules": rng.choice(["philippine", "xiamen"]),
        "steals": rng.random() < 0.7,
        "out_of_bowl": rng.choice([0, 20]),
        "ultimate": rng.choice(["off", "unclaimed", "everything"]),
        "last_lap": rng.choice([None, True, False]),
        "limit_laps": rng.choice([0, 2, 12]),
        "limit_minutes": rng.choice([0, 1, 3]),
    }
    if kind == "mooncake":
        return MooncakeSettings(seats=rng.randint(2, 8), **shared)
    return MooncakeSettings(
        seats=rng.randint(6, 20),
        table_size=rng.randint(3, 5),
        playoffs=kind,
        split_prizes=rng.random() < 0.5,
        final_prizes=_prizes(rng),
        heat_throws=rng.randint(1, 3),
        advance=rng.randint(1, 2),
        **shared,
    )


def _prizes(rng):
    return tuple(
        Prize(rng.choice([1, 3, 5, 5, 6, 6]), rng.choice(PRIZES), rng.randint(1, 3))
        for _ in range(rng.randint(1, 4))
    )


def random_evening(kind, seed, games=1):
    rng = Random(f"{kind} {seed}")
    evening = Evening(random_settings(kind, rng), rng)
    for _ in range(rng.randint(min(2, evening.room.settings.seats), evening.room.settings.seats)):
        evening.arrive()
    for _ in range(games):
        evening.play(unrest=0.2)
    return evening


class Evening:
    def __init__(self, settings, rng):
        self.rng, self.now, self.devices = rng, 1_790_000_000_000, []
        self.host = self._new_device()
        self.room, self.log = open_room("RECORD", settings, self._context(self.host))

    def record(self, game=1):
        return record_of(played(self.log, game))

    def send(self, device, command):
        self.now += self.rng.choice([0, 0, 700, 4000])
        self.log += run(self.room, command, self._context(device))

    def arrive(self):
        rng = self.rng
        hosted = rng.random() < 0.15
        device = self.host if hosted else rng.choice([self._new_device(), *self.devices[-3:]])
        card = rng.choice([None, None, None, None, 1, 2, 7])
        with suppress(Refused):
            self.send(device, commands.Sit(rng.choice(NAMES), rng.randbytes(4).hex(), card, hosted))

    def play(self, unrest):
        """One game, in which anything else happens before that share of the moves."""
        while len(self.room.people()) < min(2, self.room.settings.seats):
            self.arrive()
        for device in list(self.room.devices)[:3]:
            self.send(device, commands.Salt(self.room.seed_hash, self.rng.randbytes(16).hex()))
        self.send(self.host, commands.Start())
        while self.room.phase == "playing":
            if self.rng.random() < unrest:
                with suppress(Refused):
                    self._disturb()
            else:
                self._move()

    def _move(self):
        rng, play = self.rng, self.room.play
        if not play.steps:
            return self.send(rng.choice([None, self.host]), NextRound(len(play.rounds) + 1))
        if play.paused_at is not None:
            return self.send(self.host, commands.Pause(False))
        step = rng.choice(list(play.steps))
        table = play.tables[play.steps[step]]
        player = self.room.players[table.turn.player]
        device = None if player.bot or rng.random() < 0.1 else self.room.owners.get(player.id, self.host)
        if not isinstance(table, FiveDiceTable):
            return self.send(device, Throw(step))
        if not table.rolls_made:
            return self.send(device, Roll(step))
        if device and self.room.settings.hints and rng.random() < 0.05:
            return self.send(device, Hint(step))
        if table.rolls_made < 3 and rng.random() < 0.5:
            return self.send(device, Roll(step, tuple(rng.sample(range(5), rng.randint(0, 4)))))
        return self.send(device, Score(step, rng.choice(list(table.options))))

    def _disturb(self):
        rng, room, host = self.rng, self.room, self.host
        player, table = rng.choice(list(room.players)), rng.choice(list(room.play.tables))
        device = rng.choice(list(room.devices))
        match rng.randrange(13):
            case 0 | 1:
                self.arrive()
            case 2:
                leaders = [
                    table.leader for table in room.play.tables.values() if getattr(table, "leader", None)
                ]
                player = leaders[-1].player if leaders and len(room.play.rounds) > 1 else player
                self.send(host, commands.Remove(player))
            case 3:
                self.send(device, commands.TakeOver(player))
            case 4 | 5:
                self.send(host, Reseat(player, table))
            case 6:
                self.send(host, commands.Pause(True))
            case 7:
                self.now += 30_000
                self.send(None, Wake(self.now - 30_000))
            case 8 if rng.random() < 0.2:
                self.send(host, Call(rng.choice([None, table])))
            case 9:
                self.send(host, commands.Rename(player, rng.choice(NAMES)))
            case 10:
                claimant = rng.choice([self._new_device(), device])
                self.send(claimant, commands.Claim(player))
                self.send(host, commands.Approve(player, pin(claimant)))
            case 11:
                self.send(device, Attend(away=rng.random() < 0.5))
            case 12 if room.play.steps:
                self.send(host, commands.Nudge(rng.choice(list(room.play.steps))))

    def _new_device(self):
        self.devices.append(hashlib.sha256(self.rng.randbytes(8)).hexdigest())
        return self.devices[-1]

    def _context(self, device):
        return Context(device, self.now, lambda: self.rng.randbytes(32).hex())
