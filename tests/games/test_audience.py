from dicehall_protocol.party import Reseat
from dicehall_protocol.room import Ready
from tests.support.table import HOST, NOTHING, crowd, device, mooncake, party


def connect(game, names, watching=None):
    screens = [game.screens.connect(device(name), watching) for name in names.split()]
    for screen in screens:
        screen.take()
    return screens


def heard(screen):
    return [event["type"] for message in screen.take() for event in message.get("events", ())]


def seen(screen):
    return [player.name for player in screen.welcome().room.players]


def test_everyone_in_a_small_room_hears_the_same():
    game = mooncake("Ann Ben").start()
    screens = connect(game, "Host Ann Ben Spectator")
    game.throw("412356")
    assert [heard(screen) for screen in screens] == [["thrown", "awarded", "turn"]] * 4


def test_a_join_at_a_party_is_told_to_the_host_and_the_newcomer_alone():
    game = party("Ann Ben")
    host, ann, cy = connect(game, "Host Ann Cy")
    game.sit("Cy").send("Cy", Ready(True))
    assert (heard(host), ann.take(), cy.take()[-1]["you"]) == (["joined", "updated"], [], [3])
    assert (seen(host), seen(ann)) == (["Ann", "Ben", "Cy"], ["Ann"])


def test_a_guest_sees_and_hears_one_table():
    game = party("Ann Ben", "Cy Di").start()
    ben, cy, host = connect(game, "Ben Cy Host")
    (watcher,) = connect(game, "Spectator", watching=1)
    game.throw(NOTHING, table=1)
    assert heard(ben) == heard(watcher) == ["thrown", "turn"]
    assert host.take() == []
    game.away("Ann")
    assert (heard(ben), cy.take(), seen(cy)) == (["updated"], [], ["Cy", "Di"])


def test_a_guests_welcome_does_not_grow_with_the_party():
    def size(guests):
        game = party(table_size=10, prizes=None).sit(crowd(guests)).start()
        return len(game.screens.connect(device("Guest0")).messages[0])

    assert size(1000) < 1.03 * size(20)  # ids and names have more digits


def test_everyone_is_shown_the_final_and_hears_the_end_once():
    game = party("Ann Ben", "Cy Di").start()
    game.throw("444412", table=1)
    game.throw("444412", table=2)
    screens = connect(game, "Host Ann Ben Spectator") + connect(game, "Di", watching=1)
    game.next_round()
    assert [screen.table for screen in screens] == [3, 3, 3, 3, 1]
    game.throw("444412", *[NOTHING] * 5, table=3)
    assert [heard(screen).count("finished") for screen in screens] == [1] * 5


def test_a_finalist_who_was_watching_another_table_is_brought_to_their_own():
    game = party("Ann Ben", "Cy Di").start()
    game.throw("444412", table=1)
    (ann,) = connect(game, "Ann", watching=2)
    game.throw("444412", table=2)
    assert ann.table == 2
    game.next_round()
    assert ann.table == 3


def test_a_device_with_seats_at_two_tables_is_shown_the_one_that_waits_for_it():
    game = party().sit("Ann", on="Tablet", card=1).sit("Ben", card=1)
    game.sit("Cy", card=2).sit("Di", on="Tablet", card=2).start()
    (tablet,) = connect(game, "Tablet")
    game.throw(NOTHING, table=1)
    game.throw(NOTHING, table=2)
    assert tablet.table == 2
    game.throw(NOTHING, table=2)
    game.throw(NOTHING, table=1)
    assert tablet.table == 1


def test_a_device_with_seats_at_one_table_is_sent_no_view_for_a_throw():
    game = party().sit("Ann Ben", on="Tablet").start()
    (tablet,) = connect(game, "Tablet")
    game.throw(NOTHING)
    assert [message["type"] for message in tablet.take()] == ["events"]


def test_a_guest_who_is_moved_and_their_new_table_see_each_other():
    game = party("Ann Ben Cy", "Di Eve").start()
    cy, di = connect(game, "Cy Di")
    game.send(HOST, Reseat(game.ids["Cy"], 2))
    assert [len(screen.take()[-1]["room"]["players"]) for screen in (cy, di)] == [3, 3]
    assert cy.table == 2
