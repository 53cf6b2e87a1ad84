"""Turns a phone's photo into a small, upright sRGB JPEG that says nothing but its pixels."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import IO

from pi_heif import register_heif_opener  # type: ignore[import-untyped]
from PIL import Image, ImageCms, ImageOps

from campaigns.uploads import limits

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF")
"""JPEG covers MPO and Ultra HDR, whose first picture is the photo."""
_BOX = (limits.PHOTO_SIDE, limits.PHOTO_SIDE)


def check(file: IO[bytes]) -> None:
    """Reads the header, and decodes no pixel."""
    with _opened(file):
        pass


def convert(file: IO[bytes], target: Path) -> None:
    with _opened(file) as original:
        profile = original.info.get("icc_profile")
        # A JPEG can be decoded at a fraction of its size, in a fraction of the memory.
        original.draft(None, _BOX)
        photo = _with_plain_channels(original)
        photo.thumbnail(_BOX, Image.Resampling.LANCZOS)
        photo = _in_srgb(ImageOps.exif_transpose(photo), profile)
    photo.info.clear()
    photo.save(target, "JPEG", quality=85, optimize=True, progressive=True)


@contextmanager
def _opened(file: IO[bytes]) -> Iterator[Image.Image]:
    try:
        with Image.open(file, formats=FORMATS) as image:
            if image.width * image.height // 1_000_000 > limits.PHOTO_MEGAPIXELS:
                raise limits.PastLimitError
            yield image
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise limits.PastLimitError from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise limits.UnreadableError from error


def _with_plain_channels(image: Image.Image) -> Image.Image:
    """Eight bits a channel and no palette, which is what scales smoothly."""
    if image.mode.startswith("I"):
        return image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode in ("RGBA", "LA") else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Browsers read a JPEG with no profile as sRGB. What was transparent becomes white."""
    alpha = image.getchannel("A") if image.mode in ("RGBA", "LA") else None
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        # Slightly wrong colours are better than no photo.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            matched = ImageCms.profileToProfile(colours, BytesIO(profile), srgb, outputMode="RGB")
            colours = matched or colours
    photo = Image.new("RGB", image.size, "white")
    photo.paste(colours.convert("RGB"), mask=alpha)
    return photo
