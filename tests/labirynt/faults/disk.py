"""A disk that can fill up under a running server."""

import resource
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SIZE = "24m"


class Disk:
    """A small tmpfs. Where we may not mount one, a limit on the server's files stands in."""

    def __init__(self, folder: Path, *, is_real: bool) -> None:
        self.folder, self.is_real = folder, is_real
        # To SQLite a file that may not grow is a broken disk, not a full one.
        self.refusal = "disk_full" if is_real else "database_down"

    @contextmanager
    def full(self, server_pid: int) -> Iterator[None]:
        if self.is_real:
            ballast = self.folder / "ballast"
            with suppress(OSError), ballast.open("wb", buffering=0) as file:
                while True:
                    file.write(bytes(4096))
            yield
            ballast.unlink()
        else:
            usual = resource.prlimit(server_pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server_pid, resource.RLIMIT_FSIZE, (0, usual[1]))
            yield
            resource.prlimit(server_pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def small_disk(folder: Path) -> Iterator[Disk]:
    mount = ["mount", "-t", "tmpfs", "-o", f"size={SIZE}", "tmpfs", str(folder)]
    is_real = subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield Disk(folder, is_real=is_real)
    finally:
        if is_real:
            subprocess.run(["umount", str(folder)], check=True)
