"""What the bundled font can print, and what to tell the host about the rest."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection

from bunco.rules.options import Rules

FONTS = {
    "": Path(__file__).parent / "fonts/DejaVuSans.ttf",
    "B": Path(__file__).parent / "fonts/DejaVuSans-Bold.ttf",
}
MISSING = "□"
_MIRRORED = str.maketrans("()[]{}<>", ")(][}{><")


def printable(text: str) -> str:
    """The text with a box for each character that the font lacks."""
    if text.isascii():
        return text
    return "".join(char if _prints(char) else MISSING for char in text if not _inkless(char))


def in_print_order(line: str) -> str:
    """A PDF is drawn left to right, so Hebrew has to be turned round first."""
    if line.isascii() or all(unicodedata.bidirectional(char) != "R" for char in line):
        return line
    return "".join(
        char.character.translate(_MIRRORED) if char.embedding_level % 2 else char.character
        for char in BidiParagraph(line, TextDirection.LTR).get_reordered_characters()
    )


def font_warnings(rules: Rules, names: Iterable[str]) -> list[str]:
    """One line for each name, or other text of the host's, that will not print in full."""
    texts = [*names, *rules.table_names, rules.currency, *(prize.gift or "" for prize in rules.prizes)]
    warnings = []
    for text in dict.fromkeys(texts):
        lacking = dict.fromkeys(char for char in text if not _inkless(char) and not _prints(char))
        if lacking:
            warnings.append(
                f"{text}: the font cannot print {' '.join(lacking)}, so boxes stand in. "
                "Write it in by hand, or spell it another way."
            )
    return warnings


def _inkless(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


def _prints(char: str) -> bool:
    # The font has Arabic letters, but unjoined they would misspell the name.
    return ord(char) in _covered() and unicodedata.bidirectional(char) != "AL"


@cache
def _covered() -> frozenset[int]:
    def characters(path: Path) -> frozenset[int]:
        with TTFont(path, lazy=True) as font:
            return frozenset(font.getBestCmap())

    return frozenset.intersection(*map(characters, FONTS.values()))
