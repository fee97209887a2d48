"""Puts files into the site under names that change with their contents."""

import lzma
from pathlib import Path

from tools.shell import CACHE, fingerprint, write_whole
from tools.site.page import integrity

# Code has no alignment for xz to exploit. The window is what the page's unpacker must hold.
_XZ = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "pb": 0, "dict_size": 2**23}
_WORTH_KEEPING = 5_000_000  # only the runtime is slow to pack, and it seldom changes


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.packed: list[dict[str, object]] = []  # as static/loader/packed.js takes them

    def publish(self, file: Path, *, is_packed: bool = False) -> str:
        """Gives its address. A packed file stands at that address with `.xz` added."""
        url = f"./{file.stem}-{_mark([file], is_packed=is_packed)}{file.suffix}"
        self._write(file, url, is_packed=is_packed)
        return url

    def publish_together(self, name: str, files: list[Path]) -> str:
        """In one folder, for files that find each other by name. WebAssembly is packed."""
        has_packed = any(file.suffix == ".wasm" for file in files)
        url = f"./{name}-{_mark(files, is_packed=has_packed)}/"
        (self.folder / url).mkdir()
        for file in files:
            self._write(file, url + file.name, is_packed=file.suffix == ".wasm")
        return url

    def hashed(self, url: str) -> dict[str, object]:
        return {"url": url, "integrity": integrity((self.folder / url).read_bytes())}

    def _write(self, file: Path, url: str, *, is_packed: bool) -> None:
        data = file.read_bytes()
        if is_packed:
            packed = _packed(data)
            sizes = {"size": len(data), "packedSize": len(packed)}
            self.packed.append({"url": url, "integrity": integrity(data), **sizes})
            url, data = f"{url}.xz", packed
        (self.folder / url).write_bytes(data)


def _mark(files: list[Path], *, is_packed: bool) -> str:
    """The offline copy vouches for a packed file, so it must not share a name with a plain one."""
    return fingerprint([*(file.read_bytes() for file in files), *[b"xz"] * is_packed])


def _packed(data: bytes) -> bytes:
    kept = CACHE / f"{fingerprint([data, repr(_XZ).encode()])}.xz"
    if kept.is_file():
        return kept.read_bytes()
    packed = lzma.compress(data, check=lzma.CHECK_CRC32, filters=[_XZ])
    if len(data) > _WORTH_KEEPING:
        write_whole(kept, packed)
    return packed
