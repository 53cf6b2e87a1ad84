"""The tables as CSV files with their descriptions, in a folder or in a zip."""

import io
import json
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, Any

from campaigns.evaluation.writers.describing import LEGEND, data_package, legend
from campaigns.evaluation.writers.dialects import write_csv
from campaigns.evaluation.writers.reading import Reading


def write_folder(reading: Reading, folder: Path) -> None:
    _write(reading, lambda name: (folder / name).open("wb"))


def write_zip(reading: Reading, out: IO[bytes]) -> None:
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        _write(reading, lambda name: archive.open(name, "w", force_zip64=True))


def _write(reading: Reading, create: Callable[[str], IO[bytes]]) -> None:
    def write_table(name: str, rows: Iterable[list[Any]]) -> None:
        with io.TextIOWrapper(create(f"{name}.csv"), "utf-8", newline="") as out:
            write_csv(rows, reading.export.dialect, reading.scope.zone, out)

    for dataset in reading.datasets:
        write_table(dataset.name, reading.table(dataset))
    write_table(LEGEND, legend(reading))
    with create("datapackage.json") as out:
        out.write(json.dumps(data_package(reading), ensure_ascii=False, indent=2).encode())
