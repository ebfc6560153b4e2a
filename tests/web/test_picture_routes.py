from io import BytesIO

from PIL import Image

from dicehall.games import pictures
from dicehall_protocol.room import MAX_PICTURE_BYTES
from tests.support.client import create_room, request
from tests.support.pictures import plain, upload

SLOT = "prize:茶 1/2 & cup"


async def test_a_picture_is_announced_served_by_any_worker_replaced_and_removed(serve, join):
    first, second = serve(), serve()
    code, token = await create_room(first.url, "mooncake", 30, table_size=10, title=" Acme\n2026\u202e ")
    guest, address = await join(second, code, name="Mei"), f"{second.url}/api/rooms/{code}/picture"
    assert guest.view["settings"]["title"] == "Acme 2026"

    old = (await upload(first.url, code, token, SLOT, plain("red"))).json()["version"]
    await guest.expect("picture_set", slot=SLOT, version=old)
    new = (await upload(first.url, code, token, SLOT, plain("blue"))).json()["version"]
    assert (await guest.look())["pictures"] == {SLOT: new}
    for version, cached in ((old, False), (new, True)):
        reply = await request(address, params={"slot": SLOT, "size": "small", "version": version})
        picture = Image.open(BytesIO(reply.content))
        assert (reply.headers["content-type"], picture.size) == ("image/webp", (192, 144))
        assert picture.getpixel((0, 0))[2] > 250
        assert ("immutable" in reply.headers["cache-control"]) == cached

    assert (await request(address, "DELETE", guest.token, params={"slot": SLOT})).status_code == 403
    for _ in range(2):
        assert (await request(address, "DELETE", token, params={"slot": SLOT})).status_code == 200
    await guest.expect("picture_set", slot=SLOT, version=None)
    assert (await request(address, params={"slot": SLOT})).status_code == 404


async def test_a_refused_upload_names_its_cause_and_leaves_the_old_picture(server, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PICTURES", 1)
    code, token = await create_room(server.url, "mooncake")
    version = (await upload(server.url, code, token, "logo", plain())).json()["version"]
    for who, slot, content, refusal in (
        ("somebody-else", "logo", plain("blue"), (403, "not_host", None)),
        (token, "logo", b"<svg/>", (400, "bad_picture", "svg")),
        (token, "logo", bytes(MAX_PICTURE_BYTES + 1), (413, "too_large", None)),
        (token, "banner", plain(), (400, "bad_message", None)),
        (token, SLOT, plain(), (413, "too_large", "too_many_pictures")),
    ):
        reply = await upload(server.url, code, who, slot, content)
        assert (reply.status_code, reply.json()["code"], reply.json()["reason"]) == refusal
    assert (await request(f"{server.url}/api/rooms/{code}")).json()["pictures"] == {"logo": version}
