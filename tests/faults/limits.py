"""Each input that is past a limit, given to the command under a cap on memory and on processor time.

The cap on time is far above what a refusal takes: it turns a hang into a failure, and measures nothing.
"""

import base64
import io
import json
import struct
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from ui.cli import main
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.house_rules import HouseTable
from umpire.storage.catalogue.loading import load_tables
from umpire.systems import system_named

MEMORY = 600_000_000
"""Of address space, on top of what is in use at the start."""
SECONDS = 120

SYSTEM = system_named("hollywood")
SCENARIO = "system: hollywood\ntitle: Big\nsides: [{id: allies, name: A}, {id: axis, name: B}]\n"
TABLE = "table: {width: 48, height: 48, features: [%s]}\n"
MAP = '{"resolution": {"map_size": {"x": 900, "y": 900}}, %s}'
ZIGZAG = "[" + ",".join(f"[{n % 2 * 9},{n / 10}]" for n in range(400)) + "]"


def huge(path):
    with path.open("wb") as file:
        file.truncate(8_000_000_000)


def picture(width):
    return base64.b64encode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, width)).decode()


def wall(points):
    return MAP % f'"line_of_sight": [[{",".join(json.dumps({"x": n % 2, "y": n / 100}) for n in range(points))}]]'


def many_walls():
    """Each segment takes three values, so a YAML file meets the limit on values first."""
    return SCENARIO + TABLE % (f"&w {{kind: wall, points: {ZIGZAG}}}" + ", *w" * 130)


def laughs():
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))


def crowd():
    return SCENARIO + TABLE % "" + "pieces:\n" + "".join(f"- {{id: p{n}, profile: guard}}\n" for n in range(2001))


FILES = {
    "huge.yaml": (huge, "limit of 5 MB"),
    "deep.yaml": (lambda: "[" * 4_000_000, "40 deep"),
    "laughs.yaml": (laughs, "100,000 values"),
    "long.yaml": (lambda: "[" + "1," * 2_400_000 + "]", "100,000 values"),
    "crowd.yaml": (crowd, "2,000"),
    "walls.yaml": (many_walls, "100,000 values"),
    "picture.yaml": (lambda: SCENARIO + f"table: {{width: 48, height: 48, picture: {picture(16_385)}}}", "16,384"),
    "huge.csv": (huge, "limit of 5 MB"),
    "long.csv": (lambda: "id,name\n" + "a,b\n" * 1_200_000, "5,000 rows"),
    "wide.csv": (lambda: "id,name\na,b" + ",c" * 2_400_000, "16,384 cells"),
    "huge.dd2vtt": (huge, "limit of 200 MB"),
    "deep.dd2vtt": (lambda: "[" * 4_000_000, "nested too deeply"),
    "picture.dd2vtt": (lambda: MAP % f'"image": "{picture(60_000)}"', "16,384"),
    "walls.dd2vtt": (lambda: wall(50_002), "50,000"),
    "dense.dd2vtt": (
        lambda: MAP % ('"line_of_sight": [[' + '{"x":1,"y":1},{"x":2,"y":2},' * 3_000_000 + "{}]]"),
        "limit",
    ),
    "huge.umpire": (huge, "not an Umpire game"),
}
DICE = (["odds", "galilee", "attack", f"dice={'R' * 101}", "range=1", "toughness=1", "cover=0"], "100")


def refusal(words):
    if words[0] == "spreadsheet":  # Only the house rules page imports one.
        try:
            HouseTable(SYSTEM, "weapons").imported(load_tables(SYSTEM), words[1])
        except BadInput as error:
            return str(error)
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as said:
        assert main([str(word) for word in words]) == 2, f"{words} was not refused"
    return said.getvalue()


def command_for(path):
    if path.suffix == ".csv":
        return ["spreadsheet", path]
    return ["import-map", path, "-o", path.with_name("out.yaml")] if path.suffix == ".dd2vtt" else ["check", path]


def cases(folder):
    for name, (make, cause) in FILES.items():
        make(folder / name) if make is huge else (folder / name).write_text(make(), "utf-8", newline="\n")
        yield name, command_for(folder / name), cause
        (folder / name).unlink()
    yield "101 dice", *DICE


def cap():
    import resource

    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + MEMORY,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)


if __name__ == "__main__":
    load_tables(SYSTEM)
    if sys.platform == "linux":  # Elsewhere the refusals are checked without the caps.
        cap()
    for name, words, cause in cases(Path(sys.argv[1])):
        start, said = time.process_time(), refusal(words)
        assert cause in said, said[:500]
        print(f"{name}: refused in {time.process_time() - start:.2f} s")
