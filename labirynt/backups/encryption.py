"""The age format with a passphrase, so that the `age` program opens a backup too.

scrypt wraps a random key, and ChaCha20-Poly1305 seals numbered chunks, of which the last is
marked. So a changed, reordered or missing chunk is noticed.
"""

import base64
import hmac
import io
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import IO, Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from labirynt.backups.errors import DamagedError, WrongPassphraseError

MAGIC = b"age-encryption.org/v1"
CHUNK = 64 * 1024
TAG = 16
WORK = 17
"""scrypt's cost as a power of two. This one takes 128 MB."""
MOST_WORK = 20

_HEADER = re.compile(
    rb"(?P<signed>%b\n-> scrypt (?P<salt>[A-Za-z0-9+/]{22}) (?P<work>[1-9][0-9]?)\n"
    rb"(?P<key>[A-Za-z0-9+/]{43})\n---) (?P<mac>[A-Za-z0-9+/]{43})\n" % re.escape(MAGIC)
)


@contextmanager
def encrypting(out: IO[bytes], passphrase: str) -> Iterator[io.RawIOBase]:
    key, salt, nonce = (secrets.token_bytes(16) for _ in range(3))
    wrapped = _wrapper(passphrase, salt, WORK).encrypt(bytes(12), key, None)
    signed = b"%b\n-> scrypt %b %d\n%b\n---" % (MAGIC, _encode(salt), WORK, _encode(wrapped))
    out.write(b"%b %b\n%b" % (signed, _mac(key, signed), nonce))
    writer = _Writer(out, ChaCha20Poly1305(_derive(key, nonce, b"payload")))
    yield writer
    writer.seal(is_last=True)


def decrypting(source: IO[bytes], passphrase: str) -> IO[bytes]:
    header = _HEADER.fullmatch(b"".join(source.readline(100) for _ in range(4)))
    if not header or int(header["work"]) > MOST_WORK:
        raise DamagedError("its encryption header cannot be read")
    wrapper = _wrapper(passphrase, _decode(header["salt"]), int(header["work"]))
    try:
        key = wrapper.decrypt(bytes(12), _decode(header["key"]), None)
    except InvalidTag:
        raise WrongPassphraseError from None
    if not hmac.compare_digest(header["mac"], _mac(key, header["signed"])):
        raise DamagedError("its encryption header was changed")
    cipher = ChaCha20Poly1305(_derive(key, source.read(16), b"payload"))
    return io.BufferedReader(_Reader(_opened_chunks(source, cipher)))


class _Writer(io.RawIOBase):
    def __init__(self, out: IO[bytes], cipher: ChaCha20Poly1305) -> None:
        self.out, self.cipher = out, cipher
        self.waiting = bytearray()
        self.numbers = count()

    def write(self, data: Any) -> int:
        self.waiting += data
        # A full chunk waits until more comes, since it may be the last.
        while len(self.waiting) > CHUNK:
            self.seal(is_last=False)
        return len(data)

    def seal(self, *, is_last: bool) -> None:
        nonce = _nonce(next(self.numbers), is_last)
        self.out.write(self.cipher.encrypt(nonce, bytes(self.waiting[:CHUNK]), None))
        del self.waiting[:CHUNK]


class _Reader(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.chunks = chunks
        self.chunk = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if size := self.chunk.readinto(buffer):
            return size
        self.chunk = io.BytesIO(next(self.chunks, b""))
        return self.chunk.readinto(buffer)


def _opened_chunks(source: IO[bytes], cipher: ChaCha20Poly1305) -> Iterator[bytes]:
    following = source.read(CHUNK + TAG)
    for number in count():
        sealed, following = following, source.read(CHUNK + TAG)
        try:
            yield cipher.decrypt(_nonce(number, not following), sealed, None)
        except InvalidTag:
            raise DamagedError("it was changed or cut short") from None
        if not following:
            return


def _nonce(number: int, is_last: bool) -> bytes:
    return number.to_bytes(11) + bytes([is_last])


def _wrapper(passphrase: str, salt: bytes, work: int) -> ChaCha20Poly1305:
    scrypt = Scrypt(MAGIC + b"/scrypt" + salt, length=32, n=2**work, r=8, p=1)
    return ChaCha20Poly1305(scrypt.derive(passphrase.encode("utf-8", "surrogateescape")))


def _derive(key: bytes, salt: bytes, purpose: bytes) -> bytes:
    return HKDF(SHA256(), 32, salt, purpose).derive(key)


def _mac(key: bytes, signed: bytes) -> bytes:
    return _encode(hmac.digest(_derive(key, b"", b"header"), signed, "sha256"))


def _encode(raw: bytes) -> bytes:
    return base64.b64encode(raw).rstrip(b"=")


def _decode(text: bytes) -> bytes:
    return base64.b64decode(text + b"==")
