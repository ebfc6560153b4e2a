"""A new format needs nothing new of a game: here Five Dice is played by a crowd, at a table each."""

from random import Random

import pytest

from dicehall.games import history, registry, turns
from dicehall.games.five_dice.game import FiveDice
from dicehall.games.formats.many_tables import ManyTables
from dicehall.games.record import check, record_of
from dicehall.rules.five_dice import BOXES
from dicehall_protocol.five_dice import Roll, Score
from tests.support.table import crowd, device, five_dice


class SideBySide(ManyTables):
    def complete(self, settings):
        return settings

    def bots_needed(self, room, people, asked):
        return 0

    def seating(self, room):
        return {number: [player] for number, player in enumerate(self.entrants(room), 1)}

    def ranking(self, room):
        totals = {
            player: card.total for table in room.play.tables.values() for player, card in table.cards.items()
        }
        return sorted(totals, key=totals.get, reverse=True)

    def round_ended(self, room, context):
        return turns.finish(room, (self.ranking(room)[0],), context)


@pytest.mark.slow
def test_a_thousand_play_five_dice_at_once_and_each_hears_only_their_own_table(monkeypatch):
    format = SideBySide(FiveDice())
    monkeypatch.setitem(registry._FORMAT_FOR, "five_dice", lambda settings: format)
    game = five_dice(crowd(1000), seats=1000).start()
    screen = game.screens.connect(device("Guest7"))
    rng, play = Random(0), game.room.play
    while play.steps:
        for step, at in rng.sample(list(play.steps.items()), len(play.steps)):
            options = game.table(at).options
            game.move(Score(step, next(iter(options))) if options else Roll(step), at)

    heard = [event for message in screen.take() for event in message.get("events", ())]
    assert [event["player"] for event in heard if event["type"] == "scored"] == [8] * len(BOXES)
    assert screen.welcome().room.party.podium[0].id == play.winners[0]
    check(record_of(history.played(game.log, 1)))
