"""Assembles the program's folder, and packs it with NSIS."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from labirynt import __version__
from scripts.windows.licences import list_others, list_vendored, list_wheels, write_licences
from scripts.windows.packages import install_packages
from scripts.windows.runtime import install_runtime
from scripts.windows.tools import ROOT, BuildError, require_tools, run_tool

MEGABYTE = 1_000_000
MOST_MEGABYTES = 120
_SCRIPT = Path(__file__).with_name("installer.nsi")
_LOGO = ROOT / "static/art/icon-512.png"
_SIDE_PICTURE = (164, 314)


def build_installer(folder: Path, *, fast: bool = False) -> Path:
    """Builds the installer in `folder`, and returns its path. A fast one is not compressed."""
    require_tools()
    with TemporaryDirectory(prefix="labirynt-windows-") as name:
        scratch = Path(name)
        _assemble_program(scratch / "program", scratch)
        _draw_pictures(scratch / "program/labirynt.ico", scratch / "side.bmp")
        defined = {
            "VERSION": __version__,
            "SCRATCH": scratch,
            "COMPRESSION": "SetCompress off" if fast else "SetCompressor /SOLID lzma",
        }
        definitions = [f"-D{key}={value}" for key, value in defined.items()]
        run_tool("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, _SCRIPT)
        if not fast:
            require_small(scratch / "Labirynt.exe")
        folder.mkdir(parents=True, exist_ok=True)
        installer = folder / f"Labirynt-{__version__}-setup.exe"
        shutil.move(scratch / "Labirynt.exe", installer)
    return installer


def require_small(installer: Path) -> None:
    megabytes = installer.stat().st_size / MEGABYTE
    if megabytes > MOST_MEGABYTES:
        raise BuildError(f"The installer has {megabytes:.1f} MB. The limit is {MOST_MEGABYTES}.")


def _assemble_program(program: Path, scratch: Path) -> None:
    site_packages = program / "Lib/site-packages"
    runtime = install_runtime(program, scratch)
    install_packages(site_packages, scratch)
    parts = [*runtime, *list_wheels(site_packages), *list_vendored(site_packages), *list_others()]
    write_licences(parts, program / "licences")


def _draw_pictures(icon: Path, side_picture: Path) -> None:
    """Draws the program's icon, and the picture beside the installer's first and last pages."""
    logo = Image.open(_LOGO).convert("RGBA")
    logo.save(icon)
    side = Image.new("RGB", _SIDE_PICTURE, logo.getpixel((logo.width // 2, 0)))
    small = logo.resize((side.width, side.width), Image.Resampling.LANCZOS)
    side.paste(small, (0, (side.height - small.height) // 3), small)
    side.save(side_picture)
