"""Whatever arrives, the decoder gives a command or a refusal."""

import json
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall_protocol import Refused
from dicehall_protocol.codec import decode_command, encode
from dicehall_protocol.messages import ToServer

COMMANDS = get_args(ToServer)

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 5) | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)
near_misses = st.sampled_from(COMMANDS).flatmap(
    lambda command: st.fixed_dictionaries(
        {"type": st.just(command.__struct_config__.tag)},
        optional=dict.fromkeys(command.__struct_fields__, values),
    )
)


@settings(max_examples=500)
@given(st.binary() | values.map(json.dumps) | near_misses.map(json.dumps))
def test_any_frame_is_a_command_that_survives_a_round_trip_or_is_refused(frame):
    outcome = attempt(frame)
    if isinstance(outcome, Refused):
        assert outcome.code == "bad_message"
        assert 0 < len(outcome.message) <= 200
        assert json.loads(encode(outcome.message)) == outcome.message
    else:
        assert decode_command(encode(outcome)) == outcome


def attempt(frame):
    try:
        return decode_command(frame)
    except Refused as refusal:
        return refusal
