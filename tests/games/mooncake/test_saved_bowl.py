"""The link from which next year's host starts."""

import base64
import zlib

import pytest

from dicehall.games.mooncake.saved_bowl import pack, saved_bowl, unpack
from dicehall_protocol import Refused
from dicehall_protocol.mooncake import Prize
from dicehall_protocol.room import Place
from tests.support.table import HOST, mooncake, party


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode()


def test_a_link_holds_the_settings_and_the_people_in_their_order():
    prizes = (Prize(1, "电饭锅", 1, value=299.5), Prize(3, "Tea", 4, rank=10))
    sitting = mooncake("Ana 美", prizes=prizes, rules="xiamen", tier_names="pinyin", fill_bots=True)
    sitting.send(HOST, Place(2, 1))
    bowl = unpack(pack(saved_bowl(sitting.start().room)))
    assert (bowl.settings, bowl.names) == (sitting.room.settings, ["美", "Ana"])


def test_a_link_of_this_release_opens_in_later_ones():
    bowl = unpack(
        "eNqrVipOLSnJzEsvVrKqBrITS4AMMwMdpaLSnFQgU6kiMzE3NU9JR6mgKLMKJBJdrVSSmV"
        "qkZGWoo5QHlAOqcUsEKUjOL80rAQrXxtZCZECKlZ7v61OKrQUA8LMibg"
    )
    assert (bowl.settings.rules, bowl.settings.prizes, bowl.names) == (
        "xiamen",
        (Prize(1, "Fan", 1),),
        ["美"],
    )


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("", "cut short"),
        ("美", "cut short"),
        (pack(saved_bowl(mooncake("Ana").room))[:-6], "cut short"),
        (packed(b" " * 10_000_000), "cut short"),
        (packed(b'{"settings": {"seats": 0}, "names": []}'), "seats"),
    ],
    ids=["empty", "not base64", "cut", "huge", "bad settings"],
)
def test_a_damaged_link_is_refused(saved, cause):
    with pytest.raises(Refused, match=cause):
        unpack(saved)


def test_a_partys_guests_are_put_in_no_link():
    with pytest.raises(Refused, match="one bowl"):
        saved_bowl(party("Ana Ben").room)
