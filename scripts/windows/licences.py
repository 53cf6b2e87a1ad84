"""Gathers the licence of everything in the installer, and refuses a part that has none."""

import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path

from scripts.windows.tools import BuildError

PUBLIC_DOMAIN = "blessing"
"""SPDX's name for SQLite's terms, which ask for no notice."""
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_GPL_LIBRARIES = {"x264", "x265"}
_NOTICE = Path(__file__).with_name("notice.txt")
_ON_DEBIAN = {
    "NSIS": Path("/usr/share/doc/nsis/copyright"),
    # It is linked into lxml, whose wheel names the licence but does not hold its text.
    "libiconv": Path("/usr/share/common-licenses/LGPL-2.1"),
}


@dataclass(frozen=True)
class Part:
    """Something of one maker's that the installer holds."""

    name: str
    terms: str
    """The licence's short name, where the maker gives one."""
    folder: Path
    texts: Sequence[Path]
    """The licence's files, all within `folder`."""
    libraries: Sequence[str] = ()
    """The file names of other makers' DLLs that it carries."""


def find_licence_files(folder: Path) -> list[Path]:
    files = (each for each in folder.rglob("*") if each.is_file())
    return sorted(each for each in files if _LICENCE_FILE.search(str(each.relative_to(folder))))


def list_wheels(site_packages: Path) -> Iterator[Part]:
    for folder in site_packages.glob("*.dist-info"):
        wheel = Distribution.at(folder)
        terms = wheel.metadata.get_all("License-Expression", [""])[0]
        libraries = [each.name for each in wheel.files or () if each.suffix.lower() == ".dll"]
        name = f"{wheel.name} {wheel.version}"
        yield Part(name, terms, folder, find_licence_files(folder), libraries)


def list_vendored(site_packages: Path) -> Iterator[Part]:
    """Yields the scripts, fonts and icons that Labirynt's own wheel carries."""
    for folder in (site_packages / "labirynt/bundled/static/vendor").iterdir():
        yield Part(folder.name, "", folder, find_licence_files(folder))


def list_others() -> Iterator[Part]:
    """Yields the parts that bring no licence file, with the text that Debian has for each."""
    for name, text in _ON_DEBIAN.items():
        yield Part(name, "", text.parent, [text] if text.exists() else [])


def write_licences(parts: Sequence[Part], target: Path) -> None:
    """Gives each part a folder in `target`, and lists them all. Raises if a licence is missing."""
    if gaps := [gap for part in parts for gap in _find_gaps(part)]:
        raise BuildError("\n".join(["The installer cannot ship without these licences:", *gaps]))
    for part in parts:
        for text in part.texts:
            copy = target / part.name / text.relative_to(part.folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, copy)
    rows = sorted((f"{part.name:<40}{part.terms}".rstrip() for part in parts), key=str.lower)
    lines = [_NOTICE.read_text("utf-8"), *rows, ""]
    (target / "README.txt").write_text("\n".join(lines), "utf-8", newline="\r\n")


def _find_gaps(part: Part) -> Iterator[str]:
    text = "".join(each.read_text("utf-8", "replace") for each in part.texts).lower()
    if not text.strip() and part.terms != PUBLIC_DOMAIN:
        yield f"{part.name} has no licence file."
    for library in part.libraries:
        # As in libx265-b6ce589a.dll.
        name = re.split("[-.]", library.lower())[0].removeprefix("lib")
        if name in _GPL_LIBRARIES:
            yield f"{part.name} carries {library}, which is under the GPL. Leave it out."
        elif name not in text:
            yield f"{part.name} carries {library}, which its licence does not mention."
