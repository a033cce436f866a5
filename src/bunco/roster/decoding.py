"""Text from bytes, in whichever encoding a spreadsheet or an editor saved it."""

import codecs
import re
import unicodedata
from itertools import pairwise

from bunco.roster.guests import GuestListError

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Likeliest first. A list of names is too short for statistics, so each is judged by the words it gives.
_OLD_ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "iso8859_2": "Central European (ISO)",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "koi8_r": "Cyrillic (KOI8)",
}
_OTHER_ENCODINGS = {
    "cp932": "Japanese",
    "gb18030": "Chinese",
    "big5": "Chinese (Big5)",
    "euc_kr": "Korean",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
}
# The accented letters that one language uses together.
_ALPHABETS = (
    "àâçéèêëîïôùûüÿœ",
    "áéíóúñüàèìòçï",
    "áâãàçéêíóôõú",
    "äöüßéå",
    "æøåé",
    "áðéíóúæö",
    "ąćęłńóśźż",
    "áäčďéěíľňóôřšťúůýž",
    "áéíóöőúüű",
    "čćđšž",
    "ăâîşţ",
    "çğıöşüâ",
    "ąčęėįšųūžāēģīķļņ",
    "äöõüšž",
)
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = re.compile(r"[’\xa0]|^[‘“«•–—€£¿¡…]+$|^[‘“«•]|[”»…]$")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_OTHER_FORMAT = re.compile(
    r"""\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|begin:vcard|\{\s*"|\[\s*["{])""", re.IGNORECASE
)
_SAMPLE_BYTES = 20_000


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note where its encoding had to be guessed."""
    notes = []
    try:
        text = data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        text, taken_for = _guess(data.removeprefix(codecs.BOM_UTF8))
        notes.append(f"Read the text as {taken_for}. If a name looks wrong, save the file as CSV UTF-8.")
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text or len(_CONTROL.findall(text, 0, 2000)) > 20 or _OTHER_FORMAT.match(text):
        raise GuestListError(
            "This is not plain text or a spreadsheet. Save it as CSV, xlsx, xls or ods, or paste the names."
        )
    return text, notes


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return encoding
    start = data[:2000].rstrip(b"\x00")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 50 and min(even, odd) <= max(even, odd) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _guess(data: bytes) -> tuple[str, str]:
    lines = data.splitlines(keepends=True)
    accented = [line for line in lines if not line.isascii()]
    if sum(map(_is_utf8, accented)) * 2 >= len(accented):
        mixed = (line.decode("utf-8" if _is_utf8(line) else "cp1252", errors="replace") for line in lines)
        return "".join(mixed), "a mixture of UTF-8 and Western European"
    sample = b"".join(line[:_SAMPLE_BYTES] for line in accented[:200])[:_SAMPLE_BYTES]
    oddness = {encoding: _oddness(sample, encoding) for encoding in _OLD_ENCODINGS}
    if min(oddness.values()):
        oddness |= {encoding: _oddness(sample, encoding) for encoding in _other_encodings(sample)}
    best = min(oddness, key=oddness.__getitem__)
    return data.decode(best, errors="replace"), (_OLD_ENCODINGS | _OTHER_ENCODINGS)[best]


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _other_encodings(sample: bytes) -> list[str]:
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=list(_OTHER_ENCODINGS))
    return [match.encoding for match in matches if match.encoding in _OTHER_ENCODINGS]


def _oddness(sample: bytes, encoding: str) -> int:
    words = _WORD.findall(sample.decode(encoding, errors="replace"))
    return sum(_is_odd(part) for word in words for part in _PUNCTUATION.split(word) if not part.isascii())


def _is_odd(word: str) -> bool:
    """Whether a word with accents or in another script is one that nobody would write."""
    if not word.isalpha():
        return True
    if not word.isupper() and any(
        after.isupper() and not (before + after).isascii() for before, after in pairwise(word)
    ):
        return True
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in word}
    if scripts != {"LATIN"}:
        # Scripts without capitals come out of a Cyrillic or Greek reading as all small letters.
        return word.islower() or (len(scripts) > 1 and not scripts <= {"CJK", "HIRAGANA", "KATAKANA"})
    accents = [letter for letter in word.replace("İ", "ı").lower() if not letter.isascii()]
    return len(accents) == len(word) > 1 or not any(set(accents) <= set(letters) for letters in _ALPHABETS)
