"""Telling a name from what hosts write around it: bullets, phone numbers, "+1", titles and totals."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from bunco.roster.marks import says_absent, says_paid
from bunco.rules.text import clean_text, name_problem

SUFFIX = r"(?:jr|sr|ii|iii|iv|esq|md|phd)\b\.?"

_BULLET = re.compile(
    r"^(?:(?:[-–—•·◦▪▫‣⁃●○■□☐☑☒✓✔✅>→\uf0b7]\ufe0f?|\*(?!.*\*)|\[[ xX]?\]"
    r"|\(?#?\d{1,5}(?:[.):]|\s[-–])|#\d{1,5}\s)\s*)+"
    r"(?=[^\d\s]|$)"
)
_CONTACT = re.compile(
    r"[<(\[]?(?:(?<![^\s<(\[,;])[^\s<(\[,;@]+@[\w-]+(?:\.[\w-]+)+|\+?\(?\d(?:[ ().-]{0,2}\d){6,})[>)\]]?"
)
_REMARK = re.compile(
    r"(?:\(([^()]*)\)|(?:\s[-–—]|[,;:])\s*([^-–—,;:()]+)|\s((?:not |un)?paid))$", re.IGNORECASE
)
_PLUS = re.compile(r"(?<=[^\W\d]|[.)])\s*\(?\+\s?(\d{1,2})(?: guests?)?\)?$", re.IGNORECASE)
_NUMBER = re.compile(r"[\d\s().,:/+$€£%#-]+")
_PLACEHOLDER = re.compile(r"#?n/a|#\w+[!?]|tb[adc]|info requested|https?://.*", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?\b", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_TITLES = (
    r"^#(?!\d)|:$",
    r"\bbun[ck]o(?:$| (?:night|group|club|party|list|players|guests|fundraiser)\b)",
    r"\b(?:(?:guest|player) ?list|roster|sign[- ]?ups?|exported|generated|report|hosted by)\b",
    rf"\b(?:{_MONTH}|\w+day|game|ladies'?|girls'?) night\b",
    rf"\b{_MONTH}(?: \d\d?(?:st|nd|rd|th)?,?)? 20\d\d$",
    r"^(?:\d+ (?:players|guests|people)|subs|substitutes|regulars|wait(?:ing)? ?list)$",
)
_TITLE = re.compile("|".join(_TITLES), re.IGNORECASE)
_SEVERAL = re.compile(rf"\s(?:and|&)\s|[;/]|,(?!\s*{SUFFIX})", re.IGNORECASE)


class Entry(NamedTuple):
    """A cell of names, taken apart."""

    name: str
    had_bullet: bool
    had_contact: bool
    remark: str
    plus: int


def read_entry(cell: str, *, numbered: bool = False) -> Entry:
    """In a `numbered` list, a bare number before the name is its place in the list."""
    text = clean_text(cell)
    name, bullets = _BULLET.subn("", re.sub(r"^(\d+) (?=[^\W\d])", r"\1. ", text) if numbered else text)
    name, contacts = _CONTACT.subn(" ", name)
    if contacts:
        name = clean_text(name).strip(' ,;:|-–—"')
    remark = ""
    if found := _REMARK.search(name):
        words = next(group for group in found.groups() if group is not None)
        if says_paid(words) is not None or says_absent(words):
            name, remark = name[: found.start()].rstrip(" ,"), words
    plus = _PLUS.search(name)
    if plus:
        name = name[: plus.start()]
    return Entry(name.strip(" ,;"), bool(bullets), bool(contacts), remark, int(plus[1]) if plus else 0)


def is_name(text: str) -> bool:
    """Whether cleaned text could be what someone is called."""
    return (
        any(char.isalnum() or unicodedata.category(char) == "So" for char in text)
        and not (_NUMBER.fullmatch(text) or _PLACEHOLDER.fullmatch(text) or _TOTAL.match(text))
        and name_problem(text) is None
    )


def holds_names(values: Sequence[str]) -> bool:
    """Whether most of a column's cells could be names."""
    sample = values[:30]
    return sum(is_name(read_entry(value).name) for value in sample) * 2 >= len(sample) > 0


def is_title(text: str) -> bool:
    return bool(_TITLE.search(_CONTACT.sub("", text).strip()))


def may_be_several(name: str) -> bool:
    return bool(_SEVERAL.search(name))


def quoted(text: str) -> str:
    """Someone's words as a message shows them: short, on one line and without contact details."""
    shown = clean_text(_CONTACT.sub("…", text))
    return f'"{shown}"' if len(shown) <= 70 else f'"{shown[:69]}…"'
