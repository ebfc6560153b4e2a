"""Chat never delays a move."""

import asyncio

from dicehall.store.redis import RedisStore


async def test_a_move_overtakes_chat_that_the_store_has_yet_to_take_but_a_pong_does_not(
    server, pair, monkeypatch
):
    ann, bo = await pair(server)
    held, note = [], RedisStore.note

    async def held_back(store, *details):
        held.append(future := asyncio.get_running_loop().create_future())
        await future
        await note(store, *details)

    monkeypatch.setattr(RedisStore, "note", held_back)
    await ann.send("say", id="1", text="Here goes")
    await ann.send("ping")
    await ann.send("roll", step=1)
    await ann.expect("rolled"), await bo.expect("rolled")
    await ann.look()
    assert not {"pong", "said"} & {message["type"] for message in ann.heard}

    held[0].get_loop().call_soon_threadsafe(held[0].set_result, None)
    await ann.expect("said", text="Here goes")
    await ann.expect("pong")


async def test_chat_sent_right_behind_a_sit_is_from_that_seat(server, pair, join):
    ann, _ = await pair(server, game="mooncake", seats=3)
    cy = await join(server, ann.code)
    await asyncio.gather(cy.send("sit", name="Cy", id="1"), cy.send("say", id="2", text="Hello"))
    assert await ann.expect("said", name="Cy")
