"""A room in which anyone sends anything, for property tests: settings, loaded dice and random commands."""

from contextlib import suppress
from random import Random

from hypothesis import strategies as st
from msgspec.structs import replace

from dicehall import bots
from dicehall.games import timers
from dicehall.games.claims import pin
from dicehall.games.dice import Draw, draw
from dicehall.games.private import Attend, MakeKeys, Wake
from dicehall.rules.five_dice import BOXES
from dicehall_protocol import Refused
from dicehall_protocol import room as commands
from dicehall_protocol.base import Command
from dicehall_protocol.board import EndWait
from dicehall_protocol.codec import encode
from dicehall_protocol.five_dice import FiveDiceSettings, Hint, Hold, Roll, Score
from dicehall_protocol.messages import Configure
from dicehall_protocol.mooncake import Call, Captain, Collect, Enter, MooncakeSettings, Prize, TakeBack, Throw
from dicehall_protocol.party import NextRound, Reseat, Retime
from tests.support.dice import faces
from tests.support.table import HOST, SERVER, Sitting, device

GUESTS = [f"Guest{number}" for number in range(24)]
_NAMES = ["Mei", "mei", "Pip", "美", "<b>", " ", "x" * 25, *GUESTS]
# Ties, steals and ultimates are too rare with fair dice.
_LOADED = ["444426", "444435", "444411", "444422", "555552", "123456", "654321", "112356"] * 3 + ["444444"]

prize_lists = st.lists(
    st.builds(Prize, st.integers(1, 6), st.sampled_from(["", "Tea", "Fan"]), st.integers(1, 5)), max_size=6
).map(tuple)
_any_game = {"fill_bots": st.booleans(), "keep": st.booleans(), "turn_seconds": st.sampled_from([None, 0, 5])}
_any_bowl = _any_game | {
    "prizes": prize_lists | prize_lists | st.none(),
    "rules": st.sampled_from(["philippine", "xiamen"]),
    "steals": st.booleans(),
    "real_dice": st.booleans(),
    "out_of_bowl": st.sampled_from([0, 20]),
    "ultimate": st.sampled_from(["off", "unclaimed", "everything"]),
    "last_lap": st.sampled_from([None, False, True]),
    "ending": st.sampled_from(["winner_take_all", "share", "leave"]),
    "limit_laps": st.sampled_from([0, 1, 4]),
    "limit_minutes": st.sampled_from([None, 0, 1]),
}


@st.composite
def parties(draw, seats, sizes, **fixed):
    size = draw(sizes)
    fields = _any_bowl | {
        "playoffs": st.sampled_from(["banquet", "heats"]),
        "split_prizes": st.booleans(),
        "final_prizes": prize_lists,
        "slot_minutes": st.sampled_from([0, 5, 30]),
        "heat_throws": st.integers(1, 3),
        "advance": st.integers(1, size - 1),
    }
    return draw(st.builds(MooncakeSettings, seats=seats, table_size=st.just(size), **fields | fixed))


SETTINGS = {
    "five_dice": st.builds(
        FiveDiceSettings, seats=st.sampled_from([2, 1, 3]), hints=st.booleans(), **_any_game
    ),
    "side_by_side": st.builds(
        FiveDiceSettings,
        seats=st.sampled_from([3, 1, 2, 13]),
        pace=st.sampled_from(["together", "own"]),
        same_dice=st.booleans(),
        stand_ins=st.booleans(),
        hints=st.booleans(),
        **_any_game | {"fill_bots": st.sampled_from([False, False, True])},
    ).filter(lambda settings: settings.seats < 13 or not settings.fill_bots),
    "mooncake": st.builds(MooncakeSettings, seats=st.sampled_from([4, 1, 2, 3, 8]), **_any_bowl),
    "party": parties(st.sampled_from([9, 2, 5, 7, 12, 20]), st.integers(3, 6)),
}
seeds = st.integers(0, 2**32)


def loaded_dice(key, table, number):
    fair = draw(key, table, number)
    return Draw(faces(_LOADED[fair.spill % len(_LOADED)]), fair.spill) if fair.faces[0] < 3 else fair


class RandomRoom(Sitting):
    """Checks that a command with no events changes nothing, and gives any other's events to `after`."""

    def __init__(self, settings, seed, after=lambda events: None, dice=loaded_dice):
        super().__init__(settings, dice, seed)
        self.rng = Random(seed)
        self.after = after
        self._unrest = self.rng.choice([0.1, 0.4, 0.7])
        self._people = [HOST, *GUESTS[: settings.seats + 2 if settings.seats != 13 else 3]]

    def play(self):
        """Gather, start, and go on until the game is over. It fails if the game does not end."""
        games, cards = self.room.games, self.rng.choice([[None], [None, 1, 2, 5]])
        for who in self.rng.sample(self._people, self.rng.randint(0, len(self._people))):
            self.attempt(who, self.request(who, card=self.rng.choice(cards)))
        for _ in range(20_000):
            if self.room.games > games and self.room.phase == "finished":
                return
            self.now += self.rng.choice([0, 500, 9000])
            if self.rng.random() < (self._unrest if self.room.phase == "playing" else 0.8):
                self.attempt(*self._anything())
            else:
                self.attempt(*self._progress())
        raise AssertionError("the game does not end")

    def attempt(self, who, command):
        before = encode(self.room), len(self.log)
        self.try_to(who, command)
        if events := self.log[before[1] :]:
            self.after(events)
        else:
            assert (encode(self.room), len(self.log)) == before

    def try_to(self, who, command):
        with suppress(Refused):
            self.note(who, command) or self.send(who, command)

    def host(self):
        return next(who for who in self._people if self.room.is_host(device(who)))

    def _progress(self):
        """What brings the game nearer its end."""
        room = self.room
        if room.phase != "playing":
            who = self.rng.choice(self._people)
            extra = [p.id for p in room.people() if p.hosted or len(room.seats(room.owners.get(p.id))) > 1]
            if extra and getattr(room.settings, "same_dice", False):
                return self.host(), commands.Remove(extra[0], only=True)
            return self.rng.choice([(self.host(), commands.Start()), (self.host(), self.request(who))])
        if room.play.paused_at is not None:
            return self.host(), commands.Pause(False)
        timer = self.rng.choice(list(room.play.steps.values()) or [timers.ROOM])
        due = self.due(timer)
        if due and isinstance(due.action, Command) and (timer == timers.ROOM or self.rng.random() < 0.1):
            self.now = max(self.now, due.at)
            return SERVER, due.action
        if getattr(room.settings, "real_dice", False) and self.rng.random() < 0.7:
            undo = self.table(timer).can_take_back and self.rng.random() < 0.3
            return self.host(), TakeBack(self.step(timer)) if undo else self._entry(self.step(timer))
        player = room.players[self.table(timer).turn.player]
        stand_in = due and not isinstance(due.action, Command)
        who = SERVER if stand_in else self.host() if player.hosted else self.keeper(player)
        return who, bots.move("easy", self.table(timer), None)

    def _entry(self, step):
        dice = self.rng.choice([faces(self.rng.choice(_LOADED)), tuple(self.rng.choices(range(1, 7), k=6))])
        return Enter(step, out=True) if self.rng.random() < 0.1 else Enter(step, dice)

    def _anything(self):
        room, pick = self.room, self.rng.choice
        who = pick([self.host(), pick(self._people)])
        player, step = pick([*room.players, 999]), pick([*room.play.steps, room.step - 1]) % 2**32
        table, flag = pick([*room.play.tables, 2, 77]), pick([False, True])
        claimed = pick([*room.claims, player])
        at_turn = self.table(room.play.steps[step]).turn.player if step in room.play.steps else None
        mover = (at_turn and flag and self.keeper(room.players[at_turn])) or who
        hold = tuple(self.rng.choices(range(5), k=pick(range(6))))
        return pick(
            [
                (who, commands.Hello("token", pick([None, *_NAMES]))),
                (who, self.request(pick(_NAMES), card=pick([None, table]), hosted=flag)),
                (pick(self._people), self.request(pick(_NAMES), card=pick([None, table]))),
                (who, commands.Remove(player, flag)),
                (who, commands.Rename(player, pick(_NAMES), flag)),
                (who, commands.SeatAll(tuple(self.rng.sample(_NAMES, 2)))),
                (who, commands.Place(player, pick([1, 3]))),
                (who, commands.SetDevice(player, pick(["own", "none", *room.players]))),
                (who, commands.Ready(flag)),
                (who, commands.Salt(room.seed_hash, str(self.now))),
                (who, commands.Start(pick([None, room.games, room.games + 1, 9]), pick([None, 7]))),
                (who, commands.Start(rehearsal=flag, sit_out=tuple(room.players))),
                (who, commands.Abandon(room.games - bool(room.void or self.rng.random() < 0.8))),
                (pick(self._people), commands.Inherit()),
                (SERVER, commands.Inherit()),
                (who, commands.Reopen()),
                (who, commands.Pause(flag)),
                (who, commands.Lock(flag and pick([False, True]))),
                (who, commands.Nudge(step)),
                (who, commands.Back()),
                (pick(self._people), commands.TakeOver(player)),
                (pick(self._people), commands.Claim(player, flag and pick([False, True]))),
                (who, commands.Approve(claimed, pin(room.claims.get(claimed, "")), flag)),
                (who, commands.Appoint(player, flag, pick([False, True]))),
                (who, commands.Mute(player, flag)),
                (who, commands.Delete()),
                (who, commands.Say("id", pick(_NAMES))),
                (who, Configure(replace(room.settings, fill_bots=flag, turn_seconds=pick([0, 5])))),
                (mover, pick([Roll(step, hold), Hold(step, hold), Score(step, pick(BOXES))])),
                (mover, Hint(step)),
                (mover, Throw(step)),
                (who, pick([self._entry(step), TakeBack(step), Captain(player, flag)])),
                (who, Call(pick([None, table, 77]))),
                (who, Collect(pick(range(3)), player, flag)),
                (who, Collect(room.games, player, flag, pick("ab"))),
                (who, MakeKeys(flag)),
                (who, commands.Assist(room.helper_key or "guess")),
                (who, Reseat(player, table)),
                (who, NextRound(pick(range(5)))),
                (who, Retime(pick([1, 20, 90]))),
                (who, Attend(flag)),
                (who, EndWait(room.games - (self.rng.random() < 0.9))),
                (SERVER, Wake(self.now - pick([0, 90_000]))),
            ]
        )
