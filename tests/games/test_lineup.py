"""Names that a host pastes, their order, and whose device each uses."""

import pytest

from dicehall.games.claims import pin
from dicehall_protocol import Refused
from dicehall_protocol.room import (
    Appoint,
    Approve,
    Claim,
    Hello,
    Lock,
    Mute,
    Place,
    Remove,
    SeatAll,
    SetDevice,
    Sit,
)
from tests.support.table import HOST, NOTHING, crowd, device, five_dice, mooncake, party


def family(names, here="", **settings):
    sitting = mooncake(here, **{"seats": 60} | settings)
    sitting.send(HOST, SeatAll(tuple(names.split())))
    sitting.ids = {player.name: player.id for player in sitting.room.people()}
    return sitting


def order(sitting):
    return " ".join(player.name for player in sitting.room.in_order())


def moved_by(sitting, who):
    return sitting.names(sitting.welcome(who).you)


def test_one_bowl_takes_sixty_and_no_more():
    sitting = mooncake(crowd(60), seats=60)
    assert sitting.refusal("Late", Sit("Late", "id")) == "room_full"
    assert len(sitting.start().table().order) == 60
    with pytest.raises(Refused, match="at most 60 seats"):
        mooncake(seats=61)


@pytest.mark.parametrize(("people", "players"), [(1, 4), (4, 4), (25, 25)])
def test_bots_fill_the_bowl_only_so_far(people, players):
    assert len(mooncake(crowd(people), seats=60, fill_bots=True, fill_to=4).start().table().order) == players


def test_a_bot_makes_room_for_a_latecomer_at_a_bowl_with_free_seats():
    sitting = mooncake("Ana", seats=60, fill_bots=True, fill_to=3).start().sit("Ben")
    assert sitting.names(sitting.table().order + sitting.table().waiting) == "Ana Pip Ben"


def test_pasted_names_play_in_their_order_after_anyone_who_is_not_listed():
    sitting = family("Cy ben Di", here="Ben Ana")
    assert order(sitting) == "Ana Cy Ben Di"
    assert [player.name for player in sitting.room.people() if player.expected] == ["Cy", "Di"]
    sitting.sit("Ed").start()
    assert sitting.names(sitting.table().order) == "Ana Cy Ben Di Ed"


def test_namesakes_get_a_seat_each_and_a_resend_adds_nobody():
    sitting = family("Mei Bo Mei")
    assert order(sitting) == "Mei Bo Mei (2)"
    assert sitting.send(HOST, SeatAll(("Mei", "Bo", "Mei"))) == []


@pytest.mark.parametrize(
    ("names", "code"),
    [(("A", "B", "C"), "room_full"), (("A", " "), "blank_name"), (("A", "x" * 25), "long_name")],
)
def test_a_list_that_cannot_all_be_seated_seats_nobody(names, code):
    assert mooncake("Ana", seats=3).refusal(HOST, SeatAll(names)) == code


def test_only_the_host_of_a_small_room_lines_people_up():
    sitting = mooncake("Ana Ben")
    for command in (SeatAll(("Cy",)), Place(2, 1), SetDevice(2, 1)):
        assert sitting.refusal("Ana", command) == "not_host"
        assert party("Ana Ben").refusal(HOST, command) == "illegal"
    assert sitting.start().refusal(HOST, Place(2, 1)) == "wrong_phase"
    assert five_dice(pace="together", same_dice=True).refusal(HOST, SeatAll(("Cy",))) == "room_full"


def test_the_host_moves_a_player_to_another_place():
    sitting = family("Ana Ben Cy Di")
    sitting.send(HOST, Place(sitting.ids["Di"], 1))
    sitting.send(HOST, Place(sitting.ids["Ana"], 99))
    assert order(sitting) == "Di Ben Cy Ana"


@pytest.mark.parametrize("command", [Sit(" BEN ", "id", ask=True), Hello("token", "Ben")])
def test_a_relative_takes_their_pasted_name_with_its_place_and_prizes_even_in_a_full_room(command):
    sitting = family("Ben Ana", seats=2).start()
    sitting.throw("412235", NOTHING)
    sitting.send("Ben", command)
    assert (moved_by(sitting, "Ben"), moved_by(sitting, HOST)) == ("Ben", "Ana")
    assert (sitting.won(), sitting.at_turn()) == ({"Ben": [6]}, "Ben")
    assert sitting.refusal("Other", Sit("Ben", "id", ask=True)) == "seat_taken"


def test_a_pasted_name_is_not_for_the_taking_in_a_locked_room_or_by_a_muted_device():
    sitting = family("Ben", here="Troll")
    sitting.send(HOST, Mute(sitting.ids["Troll"], True))
    assert sitting.refusal("Troll", Sit("Ben", "id")) == "muted"
    sitting.send(HOST, Lock(True))
    assert sitting.refusal("Ben", Sit("Ben", "id")) == "locked"


def test_someone_with_no_device_is_not_expected():
    sitting = family("Amah")
    sitting.send(HOST, SetDevice(1, "none"))
    assert sitting.refusal("Other", Sit("Amah", "id", ask=True)) == "seat_taken"


@pytest.mark.parametrize("by_claim", [False, True])
def test_those_who_will_share_a_device_come_with_its_owner(by_claim):
    sitting = family("Amah Ben Cy")
    sitting.send(HOST, SetDevice(sitting.ids["Amah"], sitting.ids["Ben"]))
    assert moved_by(sitting, HOST) == "Amah Ben Cy"
    if by_claim:
        sitting.send("Ben", Claim(sitting.ids["Ben"]))
        sitting.send(HOST, Approve(sitting.ids["Ben"], pin(device("Ben"))))
    else:
        sitting.send("Ben", Sit("Ben", "id"))
    assert (moved_by(sitting, "Ben"), moved_by(sitting, HOST)) == ("Ben Amah", "Cy")


def test_the_host_frees_a_name_that_the_wrong_person_took():
    sitting = family("Ana Ben")
    sitting.send("Ben", Sit("Ana", "slip"))
    sitting.send(HOST, SetDevice(sitting.ids["Ana"], "own"))
    sitting.send("Ben", Sit("Ben", "id"))
    sitting.send("Ana", Sit("Ana", "id"))
    assert [moved_by(sitting, who) for who in ("Ana", "Ben", HOST)] == ["Ana", "Ben", ""]


def test_a_seat_goes_only_to_a_device_that_can_have_it():
    sitting = family("Amah Bo", here="Cohost Gone").sit(crowd(23), on="Cohost")
    amah, bo, cohost, gone = (sitting.ids[name] for name in ("Amah", "Bo", "Cohost", "Gone"))
    sitting.send(HOST, SetDevice(bo, "none"))
    sitting.send(HOST, Remove(gone))
    refusals = [sitting.refusal(HOST, SetDevice(amah, lender)) for lender in (amah, bo, cohost, gone)]
    assert refusals == ["illegal", "illegal", "room_full", "no_player"]


def test_another_host_keeps_their_last_seat():
    sitting = mooncake("Ana")
    sitting.send(HOST, Appoint(1))
    assert sitting.refusal(HOST, SetDevice(1, "none")) == "illegal"
