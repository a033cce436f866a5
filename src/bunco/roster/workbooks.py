"""Rows from xlsx, xls and ods files."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from bunco.roster.guests import GuestListError
from bunco.roster.limits import (
    MAX_CELL,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TITLE_ROWS,
    MAX_UNPACKED_BYTES,
    check_unpacked_size,
)
from bunco.roster.sheet import Row, filled_rows

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_SECONDS = 20
_UNREADABLE = (
    "This is not a spreadsheet that can be read: it is damaged, locked, far too large or of another kind. "
    "Save it as CSV or xlsx with no password, or paste the names."
)


def is_workbook(data: bytes) -> bool:
    """Goes by the content, since a file's ending is often wrong."""
    return data.startswith((_ZIP, _OLD_EXCEL))


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by name."""
    if data.startswith(_ZIP):
        check_unpacked_size(_unpacked_size(data))
    limits = (MAX_ROWS + MAX_TITLE_ROWS + 1, MAX_COLUMNS, MAX_CELL, MAX_UNPACKED_BYTES)
    reader = [sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py")), *map(str, limits)]
    try:
        done = subprocess.run(reader, input=data, capture_output=True, timeout=_SECONDS, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        raise GuestListError(_UNREADABLE) from None
    return {name: rows for name, found in json.loads(done.stdout) if (rows := filled_rows(found))}


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
        raise GuestListError(_UNREADABLE) from None
