import pytest
from msgspec.structs import replace

from dicehall.games import guest_list, walk_ins
from dicehall.games.entry_index import EntryIndex
from dicehall.games.private import SetGuestList
from dicehall_protocol import Refused
from dicehall_protocol.codec import encode
from dicehall_protocol.guest_list import Admit, AskIn, GuestEntry
from dicehall_protocol.room import Approve, Claim, Hello, Lock, Remove
from tests.support.table import HOST, mooncake, party

ANN, BEN, CY = STAFF = (
    GuestEntry("Ann Lee", "00731", "Finance", 2),
    GuestEntry("Ben Tan", "00732", "Sales"),
    GuestEntry("Cy Ong"),
)


def listed(*entries, **settings):
    game = party(**settings)
    game.send(HOST, SetGuestList(entries or STAFF))
    return game


def arrive(game, *entries):
    for entry in entries:
        game.send(entry.name, game.request(entry.name, number=entry.number))
        game.ids[entry.name] = game.room.last_player
    return game


def seated_as(game):
    entries = guest_list.entries_by_player(game.room)
    return {player.name: entries.get(player.id) for player in game.room.people()}


def ask(game, name):
    game.send(name, AskIn(name))
    return game.welcome(HOST).walk_ins[-1]


@pytest.mark.parametrize(
    ("entry", "name", "number", "found"),
    [
        (GuestEntry("José O'Neil"), " jose  oneil", "", True),
        (GuestEntry("Nguyễn Văn Đức"), "nguyen van duc", "", True),
        (GuestEntry("Łukasz Møller"), "lukasz moller", "", True),
        (GuestEntry("राम कुमार"), "कुमार राम", "", True),
        (GuestEntry("राम कुमार"), "रमा कुमार", "", False),
        (GuestEntry("Tan, Mei Lin"), "Mei Lin Tan", "", True),
        (GuestEntry("王\u3000明"), "王明", "", True),
        (GuestEntry("陈美玲 Mei Ling Chen"), "陈美玲", "", True),
        (GuestEntry("陈美玲 Mei Ling Chen"), "mei ling chen", "123", True),
        (GuestEntry("陈美玲 Mei"), "Mei", "", False),
        (GuestEntry("Mei Lin Tan"), "Mei Tan", "", False),
        (GuestEntry("王小明"), "王明小", "", False),
        (GuestEntry("Mei Lin Tan", "E-0042"), "Mei Tan", "e42", True),
        (GuestEntry("Mei-Lin Tan", "0042"), "Tan Meilin", "\uff14\uff12", True),
        (GuestEntry("Zhang Mei Ling", "0042"), "Meiling Zhang", "42", True),
        (GuestEntry("陈美玲", "0042"), "美玲陈", "42", True),
        (GuestEntry("陈美玲", "0042"), "陈玲美", "42", False),
        (GuestEntry("Amy Tan", "0042"), "May Tan", "42", False),
        (GuestEntry("Amy", "0042"), "Mya", "42", False),
        (GuestEntry("Mei Lin Tan", "0042"), "Tan", "0042", False),
        (GuestEntry("Mei Lin Tan", "0042"), "Mei Lin Tan", "", False),
        (GuestEntry("Mei Lin Tan", "0042"), "Mei Lin Tan", "420", False),
        (GuestEntry("Mei Lin Tan", "0"), "Mei Lin Tan", "", False),
        (GuestEntry("Mei Lin Tan", "0042"), "", "0042", False),
    ],
)
def test_a_name_is_found_however_it_is_typed_but_never_by_a_common_part(entry, name, number, found):
    assert EntryIndex([entry]).confirmed(name, number) == [0] * found


def test_a_guest_is_seated_under_the_listed_name_at_the_listed_table():
    game = listed()
    game.send("phone", game.request("lee ann", number="731"))
    assert [(player.name, player.card) for player in game.room.people()] == [("Ann Lee", 2)]
    assert guest_list.arrivals(game.room).players == [1, None, None]


def test_a_long_name_is_shortened_for_the_seat_alone():
    entry = GuestEntry("Maria Concepcion dela Cruz Santos")
    assert seated_as(arrive(listed(entry), entry)) == {"Maria Concepcion Santos": entry}


def test_a_wrong_number_and_an_unlisted_name_get_the_same_answer():
    game, answers = listed(), set()
    for name in "Ann Lee", "Zed Zo":
        with pytest.raises(Refused) as refused:
            game.send("phone", game.request(name, number="1", ask=True))
        answers.add((refused.value.code, refused.value.message, refused.value.reason))
    assert [code for code, *_ in answers] == ["not_listed"]


def test_there_is_no_way_round_the_list():
    game = listed()
    assert game.refusal("phone", Hello("a token!", "Cy Ong")) == "not_listed"
    assert game.refusal("phone", game.request("Ann Lee", entry=0)) == "not_listed"
    assert game.refusal("phone", game.request("Ann Lee", hosted=True)) == "not_host"
    assert game.refusal("phone", SetGuestList(())) == "not_host"
    assert game.refusal("phone", Admit(ask(game, "phone").id)) == "not_host"


def test_an_entry_has_one_seat_and_the_host_settles_whose_it_is():
    game = arrive(listed(), ANN)
    assert game.refusal("second", game.request("Ann Lee", number="00731")) == "seat_taken"
    game.send("second", Claim(1))
    game.send(HOST, Approve(1, game.welcome(HOST).claims[0].pin))
    assert (game.welcome("second").you, game.welcome("Ann Lee").you) == ([1], [])
    assert game.refusal("Ann Lee", game.request("Ann Lee", number="00731")) == "seat_taken"


def test_namesakes_each_have_a_seat():
    game = listed(ANN, other := replace(ANN, number="9"), CY, CY)
    for phone, entry in enumerate((other, ANN, CY, CY)):
        game.send(f"phone {phone}", game.request(entry.name, number=entry.number, ask=True))
    assert seated_as(game) == {"Ann Lee": other, "Ann Lee (2)": ANN, "Cy Ong": CY, "Cy Ong (2)": CY}
    assert game.refusal("another", game.request("Cy Ong")) == "seat_taken"


def test_an_entry_is_free_again_after_leaving_the_lobby_but_after_leaving_a_game_only_a_host_gives_it():
    game = arrive(listed(), ANN, BEN, CY)
    game.send("Cy Ong", Remove(game.ids["Cy Ong"]))
    arrive(game, CY).start().send("Cy Ong", Remove(game.ids["Cy Ong"]))
    assert game.refusal("new phone", game.request("Cy Ong")) == "seat_taken"
    game.send(HOST, Admit(ask(game, "new phone").id, entry=2, name="Cy Ong"))
    assert seated_as(game)["Cy Ong"] == CY


def test_a_host_admits_a_walk_in_even_once_joining_is_locked():
    game = listed()
    request = ask(game, "Di")
    assert (game.welcome("Di").walk_ins, game.welcome("Eve").walk_ins) == ([request], [])
    game.send(HOST, Lock(True))
    game.send(HOST, Admit(request.id))
    assert (seated_as(game), game.welcome("Di").you, game.welcome(HOST).walk_ins) == ({"Di": None}, [1], [])
    assert game.refusal(HOST, Admit(request.id)) == "stale"


def test_a_request_ends_when_it_is_declined_withdrawn_or_no_longer_needed():
    game = listed()
    game.send(HOST, Admit(ask(game, "Di").id, approved=False))
    ask(game, "Eve")
    game.send("Eve", AskIn(None))
    ask(game, "Cy Ong")
    assert (seated_as(arrive(game, CY)), game.room.walk_ins) == ({"Cy Ong": CY}, {})


def test_the_oldest_request_makes_way(monkeypatch):
    monkeypatch.setattr(walk_ins, "MOST_WAITING", 2)
    game = listed()
    for name in "Di", "Eve", "Flo":
        ask(game, name)
    assert [request.name for request in game.welcome(HOST).walk_ins] == ["Eve", "Flo"]


def test_a_host_seats_people_with_no_phone_whether_listed_or_not():
    game = listed()
    for name, how in ("ann lee", {}), ("Ben Tan", {"entry": 1}), ("Di", {}):
        game.send(HOST, game.request(name, hosted=True, **how))
    assert seated_as(game) == {"Ann Lee": ANN, "Ben Tan": BEN, "Di": None}
    assert game.refusal(HOST, game.request("Ben Tan", hosted=True, entry=1)) == "seat_taken"
    assert game.refusal(HOST, game.request("Ben Tan", hosted=True, entry=2)) == "not_listed"


def test_a_corrected_list_keeps_everyone_with_their_entry():
    game = arrive(listed(), *STAFF).sit("Di", hosted=True)
    ann, ben, di = replace(ANN, name="Anne Li", table=3), replace(BEN, number="5"), GuestEntry("Di", "6")
    game.send(HOST, SetGuestList((di, ben, ann)))
    assert seated_as(game) == {"Ann Lee": ann, "Ben Tan": ben, "Cy Ong": None, "Di": di}
    assert game.player("Ann Lee").card == 3
    game.send(HOST, SetGuestList(()))
    assert set(seated_as(game.sit("Eve")).values()) == {None}


def test_a_list_that_cannot_be_is_refused_with_its_cause():
    with pytest.raises(Refused, match="Entry 2 of the guest list has no name"):
        guest_list.checked([ANN, GuestEntry(" \u200b")])
    with pytest.raises(Refused, match="ann lee is on the guest list twice"):
        guest_list.checked([ANN, GuestEntry("ann lee", "731")])
    assert mooncake().refusal(HOST, SetGuestList(STAFF)) == "illegal"


def test_a_long_list_adds_nothing_to_a_view_or_a_move():
    def sent(size):
        others = (GuestEntry(f"Guest {at}", str(at)) for at in range(size - len(STAFF)))
        game = arrive(listed(*STAFF, *others), *STAFF).start()
        return len(encode([game.throw("123456", table=2), game.welcome(HOST), game.welcome("Ann Lee")]))

    assert sent(5000) - sent(5) == 2 * len("000")  # the list's size, in two views
