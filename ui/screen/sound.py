"""A sound for each loud beat. They are made here as waves, and played by whatever player the system has."""

import math
import random
import shutil
import struct
import sys
import wave
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QProcess, QTemporaryDir

SOUND = "sound"
RATE = 22050
PLAYERS = ("afplay", "pw-play", "paplay", "aplay")

Voice = Callable[[float, float], float]
"""From the time in seconds, and a hiss between -1 and 1, to a sample."""


def _tone(hertz: float, time: float) -> float:
    return math.sin(math.tau * hertz * time)


VOICES: dict[str, tuple[float, Voice]] = {
    "shot": (0.25, lambda time, hiss: (0.7 * hiss + 0.3 * _tone(140, time)) * math.exp(-22 * time)),
    "fight": (0.3, lambda time, hiss: (0.4 * hiss + 0.6 * _tone(90, time)) * math.exp(-30 * (time % 0.15))),
    "blast": (1.0, lambda time, hiss: (0.45 * hiss + 0.55 * _tone(70 - 25 * time, time)) * math.exp(-4.5 * time)),
    "roll": (0.35, lambda time, hiss: 0.4 * hiss * math.exp(-120 * (time % 0.07) - 4 * time)),
    "reveal": (0.4, lambda time, hiss: 0.4 * _tone(660 if time < 0.12 else 880, time) * math.exp(-7 * time)),
    "fall": (0.5, lambda time, hiss: 0.5 * _tone(260 - 160 * time, time) * math.exp(-6 * time)),
}


@cache
def _folder() -> QTemporaryDir:
    return QTemporaryDir()


@cache
def wave_of(kind: str) -> Path:
    (seconds, voice), hiss = VOICES[kind], random.Random(kind)
    samples = [round(30000 * voice(step / RATE, hiss.uniform(-1, 1))) for step in range(round(seconds * RATE))]
    path = Path(_folder().path(), f"{kind}.wav")
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    return path


@cache
def player() -> str | None:
    return "winsound" if sys.platform == "win32" else next(filter(None, map(shutil.which, PLAYERS)), None)


def play(kind: str) -> None:
    """It returns at once."""
    if kind not in VOICES or not (program := player()):
        return
    if sys.platform == "win32":
        import winsound

        winsound.PlaySound(str(wave_of(kind)), winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT)
    else:
        process = QProcess()
        process.setProgram(program)
        process.setArguments([str(wave_of(kind))])
        process.setStandardErrorFile(QProcess.nullDevice())
        process.startDetached()
