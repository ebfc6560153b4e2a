import msgspec

from dicehall.games import views
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Welcome
from tests.support.table import HOST, crowd, party


def test_a_shortened_welcome_says_the_same_in_a_fraction_of_the_bytes():
    game = party("Ann Ben").sit(crowd(100)).sit("Cy", hosted=True)
    game.away("Ann")
    whole = game.welcome(HOST)
    short = encode(views.shortened(whole))
    assert msgspec.json.decode(short, type=Welcome) == whole
    assert len(short) < len(encode(whole)) / 4
