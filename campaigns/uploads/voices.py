"""Turns a recording into mono AAC in M4A, which every phone plays, with no metadata."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import IO

import av
from av.container import InputContainer
from av.stream import Disposition

from campaigns.uploads import limits

SAMPLE_RATE = 32_000
BIT_RATE = 48_000
_LONGEST = limits.VOICE_SECONDS + limits.VOICE_GRACE_SECONDS
_READING = {
    "format_whitelist": "matroska,mov,ogg,mp3,wav,amr,aac",
    # No protocol has this name, so a file can make FFmpeg open no other file or address.
    "protocol_whitelist": "none",
    "codec_whitelist": "opus,libopus,vorbis,aac,alac,mp3,mp3float,amrnb,amrwb,"
    "pcm_u8,pcm_s16le,pcm_s24le,pcm_s32le,pcm_f32le,pcm_alaw,pcm_mulaw",
}


def check(file: IO[bytes]) -> None:
    """Adds up the packets, since a browser's recording states no length. Decodes only the start."""
    with _opened(file) as source:
        seconds, is_heard = 0.0, False
        for packet in source.demux(source.streams.audio[0]):
            seconds += float((packet.duration or 0) * (packet.time_base or 0))
            if seconds > _LONGEST:
                raise limits.PastLimitError
            with suppress(av.InvalidDataError):
                is_heard = is_heard or bool(packet.decode())
        if not is_heard:
            raise limits.UnreadableError


def convert(file: IO[bytes], target: Path) -> None:
    # `faststart` lets it play before it has all arrived; `bitexact` leaves out the encoder's name.
    writing = {"movflags": "+faststart", "fflags": "+bitexact"}
    with _opened(file) as source, av.open(str(target), "w", "ipod", options=writing) as output:
        stream = output.add_stream("aac", SAMPLE_RATE, {"flags": "+bitexact"}, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = BIT_RATE
        samples = 0
        for frame in _mono_frames(source):
            frame.pts = samples
            samples += frame.samples
            # Packets can understate their length. Samples cannot.
            if samples > _LONGEST * SAMPLE_RATE:
                raise limits.PastLimitError
            output.mux(stream.encode(frame))
        if not samples:
            raise limits.UnreadableError
        output.mux(stream.encode(None))


@contextmanager
def _opened(file: IO[bytes]) -> Iterator[InputContainer]:
    # A copy has no name, so only the content decides the format.
    content = BytesIO(file.read())
    try:
        with av.open(content, "r", container_options=_READING, metadata_errors="ignore") as source:
            pictures = source.streams.video
            is_film = any(Disposition.attached_pic not in each.disposition for each in pictures)
            if is_film or not source.streams.audio:
                raise limits.UnreadableError
            decoder = source.streams.audio[0].codec_context
            if decoder is None or decoder.name not in _READING["codec_whitelist"].split(","):
                raise limits.UnreadableError
            yield source
    except (av.FFmpegError, ValueError, OSError) as error:
        raise limits.UnreadableError from error


def _mono_frames(source: InputContainer) -> Iterator[av.AudioFrame]:
    resampler = av.AudioResampler("fltp", "mono", SAMPLE_RATE)
    for packet in source.demux(source.streams.audio[0]):
        # A recording that was cut off ends in a broken packet. The rest is worth keeping.
        with suppress(av.InvalidDataError):
            for frame in packet.decode():
                yield from resampler.resample(frame)
    yield from resampler.resample(None)
