"""Reading and writing the audio files."""

import struct
import subprocess
import sys
import wave
from pathlib import Path

from dsp import RATE, Signal

AUDIO = Path(__file__).resolve().parent.parent
FULL_SCALE = 32767


def _pack(channels: list[Signal]) -> bytes:
    values = [round(x * FULL_SCALE) for frame in zip(*channels) for x in frame]
    return struct.pack(f"<{len(values)}h", *values)


def _unpack(data: bytes) -> Signal:
    return [value / FULL_SCALE for (value,) in struct.iter_unpack("<h", data)]


def _vorbis_tool(command: list[str], data: bytes = b"") -> bytes:
    try:
        return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout
    except FileNotFoundError:
        sys.exit(f"{command[0]} is missing; install vorbis-tools")


def write_effect(name: str, signal: Signal) -> None:
    (AUDIO / "sfx").mkdir(exist_ok=True)
    with wave.open(str(AUDIO / "sfx" / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(_pack([signal]))


def read_effect(path: Path) -> Signal:
    with wave.open(str(path), "rb") as file:
        return _unpack(file.readframes(file.getnframes()))


def write_loop(name: str, channels: list[Signal]) -> None:
    # A fixed serial number makes the same music the same bytes.
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--quality=4", "--serial=1", "-"]
    (AUDIO / "music").mkdir(exist_ok=True)
    (AUDIO / "music" / f"{name}.ogg").write_bytes(_vorbis_tool(command, _pack(channels)))


def read_loop(path: Path) -> list[Signal]:
    values = _unpack(_vorbis_tool(["oggdec", "--quiet", "--raw", "--output", "-", str(path)]))
    return [values[0::2], values[1::2]]
