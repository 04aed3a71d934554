"""HEIC and AVIF, which phones take and neither Qt nor every browser reads. They become JPEG as they come in."""

import io
from collections.abc import Callable

from PIL import Image, ImageOps

from umpire.engine.errors import BadInput

QUALITY = 90
DAMAGED = "this HEIC or AVIF picture is damaged, or of a kind that cannot be read"
NO_DECODER = "this picture cannot be read, since the HEIC decoder pi-heif is not installed. Save it as a JPEG"


def as_jpeg(data: bytes, vet: Callable[[int, int], None]) -> bytes:
    """The right way up. `vet` is given its width and height before it is unpacked."""
    formats = ("AVIF", "HEIF") if _reads_heic() else ("AVIF",)
    Image.MAX_IMAGE_PIXELS = None  # Its own limit is lower than ours.
    try:
        with Image.open(io.BytesIO(data), formats=formats) as image:
            vet(*image.size)
            ImageOps.exif_transpose(image).convert("RGB").save(out := io.BytesIO(), "JPEG", quality=QUALITY)
    except BadInput:
        raise
    except (OSError, ValueError, RuntimeError, SyntaxError, EOFError):
        raise BadInput(DAMAGED if "HEIF" in formats else NO_DECODER) from None
    return out.getvalue()


def _reads_heic() -> bool:
    """The decoder is not built for every Python."""
    try:
        import pi_heif
    except ImportError:
        return False
    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return True
