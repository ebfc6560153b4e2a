"""Turns an upload into the pictures that pages show. Only its pixels are kept."""

from contextlib import suppress
from io import BytesIO
from typing import Literal

from PIL import Image, ImageCms, ImageOps

from dicehall_protocol import Refused
from dicehall_protocol.room import MAX_PICTURE_MEGAPIXELS

Size = Literal["large", "small"]
SIDES: dict[Size, int] = {"large": 1024, "small": 192}  # the longer one, in pixels

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_QUALITY = 82


def render(upload: bytes) -> dict[Size, bytes]:
    """A WebP of each size, upright and in sRGB."""
    try:
        picture = _decode(upload)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError):  # Pillow's decoders raise all of these
        if b"<svg" in upload[:4096].lower():
            raise Refused("bad_picture", "SVG is not accepted. Save it as a PNG.", "svg") from None
        raise Refused("bad_picture", "That is not a whole JPEG, PNG, WebP or GIF picture.") from None
    return {size: _encode(picture, side) for size, side in SIDES.items()}


def _decode(upload: bytes) -> Image.Image:
    with Image.open(BytesIO(upload), formats=_FORMATS) as opened:
        if opened.width * opened.height > MAX_PICTURE_MEGAPIXELS * 1_000_000:
            raise _too_many_pixels()
        side = SIDES["large"]
        opened.draft(None, (side, side))  # a JPEG is then decoded at a fraction of its size
        ImageOps.exif_transpose(opened, in_place=True)
        return _in_srgb(opened)


def _in_srgb(picture: Image.Image) -> Image.Image:
    """The colour profile goes with the rest of the metadata, so a brand's colours are converted first."""
    if picture.mode == "I;16":  # converting would clip it to white
        picture = picture.point(lambda value: value / 256)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # a browser ignores a profile that does not fit, too
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode) or picture
    return picture.convert(mode)


def _encode(picture: Image.Image, side: int) -> bytes:
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    picture.info.clear()
    picture.save(encoded := BytesIO(), "WEBP", quality=_QUALITY)
    return encoded.getvalue()


def _too_many_pixels() -> Refused:
    message = f"A picture can have at most {MAX_PICTURE_MEGAPIXELS} million pixels."
    return Refused("too_large", message, "too_many_pixels", most=MAX_PICTURE_MEGAPIXELS)
