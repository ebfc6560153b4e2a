"""What those who watch a party's overview are sent."""

import json

from dicehall.games import views
from dicehall.rooms.digests import Digests
from dicehall.rooms.viewer import Viewer
from dicehall_protocol.codec import encode
from dicehall_protocol.mooncake import Prize
from dicehall_protocol.party import Stocked
from tests.support.table import party

PRIZES = (Prize(1, "Trip", 1), Prize(5, "Towel", 1), Prize(6, "Tea", 2))
THROWS = ("444412", "441235", "444455", "412233", "444413", "412255", "444466")


def after(known, message):
    if message["type"] == "digest":
        return message
    changed = {table["id"]: table for table in message["tables"]}
    tables = [table | changed.get(table["id"], {}) for table in known["overview"]["tables"]]
    overview = known["overview"] | message["overview"] | {"tables": tables}
    return known | {"summary": message["summary"], "overview": overview}


def test_changes_add_up_to_the_whole_overview_which_others_still_get():
    game = party("Ann Bo Cy", "Di Ed Flo", prizes=PRIZES).start()
    released, brisk, slow = Viewer(None, "a", True), *(Viewer(None, name, True, True) for name in "bc")
    known, types = {}, []
    for number in range(200):
        digests, whole = Digests(), json.loads(encode(views.digest(game.room, overview=True)))
        assert json.loads(digests.next_for(game.room, released)) == whole
        for viewer in (brisk, slow) if number % 3 == 0 else (brisk,):
            message = json.loads(digests.next_for(game.room, viewer))
            known[viewer] = after(known.get(viewer), message)
            assert known[viewer] == whole
            types += [message["type"]] * (viewer is brisk)
        assert [digests.next_for(game.room, viewer) for viewer in (released, brisk)] == [None, None]
        if game.room.phase == "finished":
            break
        if live := [table.id for table in game.room.play.tables.values() if table.turn]:
            game.throw(THROWS[number % len(THROWS)], table=live[number % len(live)])
        else:
            game.next_round()
    assert game.room.phase == "finished"
    assert types.count("digest") == 2  # one for each round


def test_a_throw_that_wins_nothing_changes_only_its_tables_turn():
    game, viewer = party("Ann Bo Cy", "Di Ed Flo", prizes=PRIZES).start(), Viewer(None, "a", True, True)
    Digests().next_for(game.room, viewer)
    game.throw("112235", table=2)
    message = json.loads(Digests().next_for(game.room, viewer))
    (table,) = message["tables"]
    assert (table["id"], table["turn"]["name"], list(message["overview"])) == (2, "Ed", ["forecast"])
    assert set(table) <= {"id", "turn", "step", "since"}


def test_the_overview_counts_what_is_left_at_all_tables_and_tells_the_latest_wins():
    game = party("Ann Bo Cy", "Di Ed Flo", prizes=PRIZES).start()
    game.throw("444412", "412233")
    game.throw("441235", table=2)
    overview = views.digest(game.room, overview=True).overview
    assert overview.stock == [Stocked(1, "Trip", 2), Stocked(5, "Towel", 2), Stocked(6, "Tea", 4)]
    assert overview.left == [1, 1, 3]
    assert [(win.player.name, win.table, win.name) for win in overview.wins] == [
        ("Di", 2, "Towel"),
        ("Bo", 1, "Tea"),
    ]
    game.throw("441235", table=2)  # no towel is left there
    assert [win.player.name for win in views.digest(game.room, overview=True).overview.wins] == ["Bo"]
