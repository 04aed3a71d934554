"""HEIC and AVIF, which phones take and neither Qt nor every browser reads. They become JPEG as they come in."""

import io
from collections.abc import Callable

import pi_heif
from PIL import Image, ImageOps

from umpire.engine.errors import BadInput

QUALITY = 90


def as_jpeg(data: bytes, vet: Callable[[int, int], None]) -> bytes:
    """The right way up. `vet` is given its width and height before it is unpacked."""
    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    Image.MAX_IMAGE_PIXELS = None  # Its own limit is lower than ours.
    try:
        with Image.open(io.BytesIO(data), formats=("AVIF", "HEIF")) as image:
            vet(*image.size)
            ImageOps.exif_transpose(image).convert("RGB").save(out := io.BytesIO(), "JPEG", quality=QUALITY)
    except BadInput:
        raise
    except (OSError, ValueError, RuntimeError, SyntaxError, EOFError):
        raise BadInput("this HEIC or AVIF picture is damaged, or of a kind that cannot be read") from None
    return out.getvalue()
