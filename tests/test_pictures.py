"""What becomes of an uploaded picture."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms

from dicehall.pictures import render
from dicehall_protocol import Refused
from tests.support.pictures import encoded


def rendered(upload, size="large"):
    return Image.open(BytesIO(render(upload)[size]))


def png_that_claims(width, height):
    png = bytearray(encoded(Image.new("1", (1, 1))))
    png[16:24] = struct.pack(">II", width, height)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


def test_a_phones_photo_is_turned_upright_made_smaller_and_stripped():
    photo, exif = Image.new("RGB", (2400, 1200), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 1200, 1200))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Mei at home"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    upload = encoded(photo, "JPEG", exif=exif, icc_profile=profile, xmp=b"Mei", comment="Mei") + b"<script>"
    large = rendered(upload)
    assert (large.format, large.size, rendered(upload, "small").size) == ("WEBP", (512, 1024), (96, 192))
    assert large.getpixel((256, 100)) == pytest.approx((255, 0, 0), abs=5)
    assert not {"exif", "xmp", "icc_profile", "comment"} & set(large.info)
    assert not any(word in render(upload)["large"] for word in (b"Mei at home", b"<script>"))


@pytest.mark.parametrize(
    ("mode", "colour", "format", "shown"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (0, 0, 0, 0)),
        ("LA", (128, 128), "PNG", (128, 128, 128, 128)),
        ("I;16", 32768, "PNG", (128, 128, 128, 255)),
        ("CMYK", (255, 0, 0, 0), "JPEG", (0, 255, 255, 255)),
        ("P", (255, 0, 0), "GIF", (255, 0, 0, 255)),
        ("RGB", (0, 0, 255), "WEBP", (0, 0, 255, 255)),
    ],
)
def test_colour_and_transparency_survive_and_a_small_logo_is_not_enlarged(mode, colour, format, shown):
    picture = rendered(encoded(Image.new(mode, (40, 10), colour), format)).convert("RGBA")
    assert picture.size == (40, 10)
    assert picture.getpixel((5, 5)) == pytest.approx(shown, abs=5)


@pytest.mark.parametrize(
    ("upload", "code", "reason"),
    [
        (b"", "bad_picture", None),
        (b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', "bad_picture", "svg"),
        (encoded(Image.new("RGB", (9, 9)), "TIFF"), "bad_picture", None),
        (encoded(Image.linear_gradient("L"), "JPEG")[:900], "bad_picture", None),
        (png_that_claims(8000, 7000), "too_large", "too_many_pixels"),
        (png_that_claims(10_000, 10_000), "too_large", "too_many_pixels"),
        (png_that_claims(60_000, 60_000), "too_large", "too_many_pixels"),
    ],
    ids=["empty", "svg", "tiff", "cut short", "56 MP", "100 MP", "3600 MP"],
)
def test_a_bad_picture_is_refused_with_its_cause(upload, code, reason):
    with pytest.raises(Refused) as refusal:
        render(upload)
    assert (refusal.value.code, refusal.value.reason) == (code, reason)
