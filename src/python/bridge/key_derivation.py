"""`hashlib.pbkdf2_hmac`, which CPython takes from OpenSSL and the interpreter lacks."""

from collections.abc import Buffer
from typing import Any

from .built_in import replace
from .line import beat

_ROUNDS_PER_BEAT = 4096


def adapt_hashlib(module: Any) -> None:
    new = module.new

    def keyed(name: str, key: bytes, pad: int) -> Any:
        size = new(name).block_size
        key = new(name, key).digest() if len(key) > size else key
        return new(name, bytes(byte ^ pad for byte in key.ljust(size, b"\0")))

    def pbkdf2_hmac(
        hash_name: str, password: Buffer, salt: Buffer, iterations: int, dklen: int | None = None
    ) -> bytes:
        """As RFC 8018 has it."""
        inner, outer = (keyed(hash_name, bytes(memoryview(password)), pad) for pad in (0x36, 0x5C))
        size: int = outer.digest_size
        length = size if dklen is None else dklen
        for what, amount in (("iteration value", iterations), ("key length", length)):
            if amount < 1:
                raise ValueError(f"{what} must be greater than 0.")
        key = b""
        while len(key) < length:
            block, total = bytes(memoryview(salt)) + (len(key) // size + 1).to_bytes(4), 0
            for turn in range(iterations):
                if turn % _ROUNDS_PER_BEAT == 0:
                    beat()
                first, second = inner.copy(), outer.copy()
                first.update(block)
                second.update(first.digest())
                block = second.digest()
                total ^= int.from_bytes(block)
            key += total.to_bytes(size)
        return key[:length]

    replace(module, pbkdf2_hmac=pbkdf2_hmac)
