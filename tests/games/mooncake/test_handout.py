from dicehall.games.mooncake.handout import brought_up_to_date, handout, since
from dicehall_protocol.mooncake import Collect, Prize
from dicehall_protocol.room import Remove
from tests.support.table import HOST, NOTHING, mooncake, party

TV, TEA, PEN = Prize(1, "TV", 1), Prize(1, "Tea", 2), Prize(6, "Pen", 1)


def lists(game):
    listed = handout(game.room)
    people = {person.name: [(prize.name, prize.count) for prize in person.prizes] for person in listed.people}
    return people, {item.name: (item.stocked, item.won, item.left_over) for item in listed.items}


def test_the_grand_prize_is_one_award_of_its_whole_bundle():
    game = mooncake("Ann Ben Cy", prizes=(PEN, TV, TEA, PEN)).start()
    game.throw("444412", "412233", NOTHING, NOTHING, "412233")
    people, items = lists(game)
    assert people == {"Ann": [("TV", 1), ("Tea", 2)], "Ben": [("Pen", 2)], "Cy": []}
    assert items == {"TV": (1, 1, 0), "Tea": (2, 2, 0), "Pen": (2, 2, 0)}


def test_what_a_bot_or_someone_removed_has_won_is_left_over():
    game = mooncake("Ann Ben", seats=3, fill_bots=True, prizes=(TV, PEN, PEN)).start()
    game.throw(NOTHING, "412233", "444412")
    game.send(HOST, Remove(game.ids["Ben"]))
    game.throw("412233")
    assert lists(game) == ({"Ann": [("Pen", 1)]}, {"TV": (1, 0, 1), "Pen": (2, 1, 1)})


def banquet(**settings):
    game = party("Ann Ben", "Cy Di", final_prizes=(TV,), **settings).start()
    for table in 1, 2:
        game.throw("444412", "412233", table=table)
    game.next_round()
    game.throw("123456", *[NOTHING] * 5, table=3)
    return game


def test_a_list_for_each_table_is_stocked_once_a_table():
    people, items = lists(banquet(prizes=(TEA, PEN)))
    assert people["Ann"] == [("Tea", 2), ("TV", 1)]
    assert items == {"Tea": (4, 4, 0), "TV": (1, 1, 0), "Pen": (2, 2, 0)}


def test_what_a_split_leaves_is_left_over():
    _, items = lists(banquet(prizes=(TEA, Prize(6, "Pen", 3), Prize(2, "Fan", 1)), split_prizes=True))
    assert items == {"Tea": (2, 2, 0), "TV": (1, 1, 0), "Fan": (1, 0, 1), "Pen": (3, 2, 1)}


def test_the_host_ticks_people_off_a_finished_games_list_even_during_the_next():
    game = banquet(prizes=(PEN,))
    assert game.refusal("Ann", Collect(1, 1, True)) == "not_host"
    assert game.refusal(HOST, Collect(1, 99, True)) == "no_player"
    game.send(HOST, Collect(1, game.ids["Cy"], True))
    people = brought_up_to_date(handout(game.room), since(game.room, 1)).people
    assert [(person.table, person.collected) for person in people] == [(1, 0), (1, 0), (2, 1), (2, 0)]
    game.start().send(HOST, Collect(1, game.ids["Cy"], False))
    assert (game.room.collected[1], game.refusal(HOST, Collect(2, 1, True))) == (set(), "no_game")
