"""Small Universal VTT maps and pictures, made on the spot."""

import base64
import json
import struct
import zlib


def png(width=8, height=6, *, claims=None):
    """A grey picture. `claims` is another size for its header to give."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = struct.pack(">IIBBBBB", *(claims or (width, height)), 8, 0, 0, 0, 0)
    rows = (b"\0" + b"\x80" * width) * height
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def cellar(**changes):
    """Eight squares by six, cropped from a larger plan: a wall across it with a door, and a pillar."""
    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 8, "y": 6}, "pixels_per_grid": 1},
        "line_of_sight": [line((5, 23), (13, 23), (13, 23)), line((14, 23), (30, 23)), line((40, 40), (41, 40))],
        "objects_line_of_sight": [line((11, 21), (12, 21), (12, 22), (11, 22), (11, 21.01))],
        "portals": [{"position": {"x": 0, "y": 0}, "bounds": line((13.05, 23), (14, 23.04))}],
        "image": base64.b64encode(png()).decode(),
    } | changes


def written(folder, data=None, name="cellar.dd2vtt"):
    path = folder / name
    path.write_text(json.dumps(cellar() if data is None else data, indent=1))
    return path
