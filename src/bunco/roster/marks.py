"""What hosts and ticket sellers write for paid, coming and how many."""

import re
import unicodedata

_YES = {"yes", "y", "x", "true", "t", "ok", "done", "ja", "si", "oui", "sim", "wahr", "vrai", "verdadero"}
_NO = {"no", "n", "false", "f", "none", "not yet", "nein", "non", "nao", "falsch", "faux", "falso"}
_TICKS = frozenset("✓✔✅☑☒√👍")
_CROSSES = frozenset("✗✘❌☐-–—")
_PAID = re.compile(r"(?:(?:fully |has |pre ?)?paid|pd|bezahlt|paye|pagado)(?: (?:in full|cash|online|\d.*))?")
_PAID_BY = re.compile(
    r"(?:paid (?:by |with |via )?)?(?:cash|check|cheque|(?:credit |debit )?card|venmo|paypal|zelle)(?: \d+)?"
    r"|complete|completed|(?:\w+ )?completed|received|succeeded|comp|comped|free|free order"
)
_UNPAID = re.compile(r"(?:unpaid|not paid|not yet paid|owes|owing)(?: \d.*)?")
_DUE = re.compile(r"due|pending|outstanding|(?:will pay|pay at|at the door|at door|awaiting|partial).*")
_WITHDRAWN = re.compile(r"(?:(?:fully|order|ticket) )?(?:refunded|cancell?ed)\b.*")
_ABSENT = re.compile(
    r"(?:(?:\w+ )?(?:declined?s?|regrets)|(?:not|no longer) (?:attending|going|coming|playing)"
    r"|(?:sorry )?(?:i )?(?:can ?t|cannot|can not|won ?t|will not|unable to) (?:come|go|make|attend|be)"
    r"|wait ?list(?:ed)?|waiting list|withdrawn|withdrew|dropped out)\b.*"
)
_VOID = re.compile(
    r"void(?:ed)?|deleted|transferred|abandoned|expired|failed|rejected|cancel|(?:full )?refund(?: issued)?"
    r"|(?!.*\b(?:not|non|partial\w*|partly)\b).* (?:refunded|cancell?ed)"
)
_UNSURE = re.compile(
    r"(?:maybe|tentative|unsure|not sure|invited|pending|awaiting|partial|no (?:response|reply|answer)"
    r"|not (?:yet )?(?:responded|replied)|refund requested|interested|inactive).*"
)
_CURRENCY = r"\s*(?:[A-Z]{0,2}[$€£¥₹]|USD|EUR|GBP|CAD|AUD|CHF|kr\.?|dollars|euros?)?\s*"
_AMOUNT = re.compile(rf"{_CURRENCY}(\d[\d.,' ]*?){_CURRENCY}")
_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{1,4})?(?:[ T].*)?|\d{1,2}[- ][A-Za-z]{3}.*")
_COUNT = re.compile(r"[x+']?\s*(\d{1,9})(?:[.,]0+)?(?:[eE]\+?0+)?(?:\s*[^\W\d]+)?")
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def plain_words(text: str) -> str:
    """Small letters and digits with single spaces between words, and no accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]", "", letters)))


def yes_or_no(cell: str) -> bool | None:
    words, first = plain_words(cell), cell[:1]
    if words in _YES or words.startswith("yes ") or first in _TICKS:
        return True
    if words in _NO or (first in _CROSSES and not words):
        return False
    return None


def says_paid(cell: str) -> bool | None:
    """Paid or not, from words that need no heading to be understood."""
    words = plain_words(cell)
    return True if _PAID.fullmatch(words) else False if _UNPAID.fullmatch(words) else None


def paid_mark(cell: str) -> bool | None:
    """A cell of a paid column. Left empty, it means not yet."""
    words = plain_words(cell)
    for answer in (yes_or_no(cell), says_paid(cell)):
        if answer is not None:
            return answer
    if not cell or _DUE.fullmatch(words):
        return False
    if amount := _AMOUNT.fullmatch(cell):
        return any(digit in "123456789" for digit in amount[1])
    return True if _PAID_BY.fullmatch(words) or _DATE.fullmatch(cell) else None


def says_withdrawn(cell: str) -> bool:
    """Refunded or cancelled, which means the same under any heading."""
    return bool(_WITHDRAWN.fullmatch(plain_words(cell)))


def says_absent(cell: str) -> bool:
    return says_withdrawn(cell) or bool(_ABSENT.fullmatch(plain_words(cell)))


def says_void(cell: str) -> bool:
    """A status under which a ticket admits nobody."""
    return says_absent(cell) or bool(_VOID.fullmatch(plain_words(cell)))


def says_unsure(cell: str) -> bool:
    return bool(_UNSURE.fullmatch(plain_words(cell)))


def says_no(cell: str) -> bool:
    """An answer to "are you coming?" that means no."""
    words = plain_words(cell)
    refused = words in _NO or words == "0" or words.startswith("no ") or cell[:1] in ("✗", "✘", "❌")
    return refused and not says_unsure(cell)


def count_in(cell: str) -> int | None:
    if found := _COUNT.fullmatch(cell):
        return int(found[1])
    words = plain_words(cell)
    return _NUMBER_WORDS.index(words) if words in _NUMBER_WORDS else None
