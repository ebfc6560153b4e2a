"""Pictures to upload."""

from io import BytesIO

from PIL import Image

from tests.support.client import request


def encoded(picture, format="PNG", **options):
    picture.save(file := BytesIO(), format, **options)
    return file.getvalue()


def plain(colour="red", size=(400, 300)):
    return encoded(Image.new("RGB", size, colour))


async def upload(url, code, token, slot, content):
    return await request(
        f"{url}/api/rooms/{code}/picture", "PUT", token, params={"slot": slot}, content=content
    )
