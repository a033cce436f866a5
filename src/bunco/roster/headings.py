"""What a column's heading says it holds, and which row holds the headings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from bunco.roster.limits import MAX_TITLE_ROWS
from bunco.roster.marks import plain_words
from bunco.roster.names import is_title
from bunco.roster.sheet import Row, is_table

Role = Literal[
    "name", "first", "last", "buyer", "buyer-first", "buyer-last",
    "paid", "coming", "status", "withdrawn", "quantity", "guests", "extra", "other",
]  # fmt: skip
NAME_ROLES: tuple[Role, ...] = ("name", "first", "last", "buyer", "buyer-first", "buyer-last")

_WHO = r"(?:player|guest|attendee|member|participant|registrant|invitee|person|people|ticketholder)s?"
_OWN = rf"(?:{_WHO}|(?:whatis|whats|pleaseenter|enter)?your|display)?"
_BUYER = r"(?:ticket)?(?:buyer|purchaser|customer|billing|contact|donor|supporter|cardholder|order)s?"
_FULL = r"(?:(?:full|firstandlast|firstlast)?names?(?:firstandlast|firstlast|lastfirst|andsurname)?)"
_FIRST = r"(?:(?:first|given|fore|f)names?|first|namefirst)"
_LAST = r"(?:(?:last|family|sur|l)names?|last|namelast)"
_HOW_MANY = r"(?:(?:total)?(?:number|num|no|nr)(?:of)?|of|total|howmany)?"
# Matched against a heading without its case, accents, spaces and punctuation. The first that fits wins.
_PATTERNS: dict[Role, str] = {
    "name": rf"{_OWN}{_FULL}|(?:nameof)?{_WHO}|who|nombres?(?:completo)?|nom(?:complet)?"
    r"|nome|naam|namn|navn|имя|фио|ονομα|ονοματεπωνυμο|姓名|名前|氏名",
    "first": rf"{_OWN}{_FIRST}|vorname|prenom|voornaam",
    "last": rf"{_OWN}{_LAST}|nachname|familienname|apellidos?|nomdefamille|cognome"
    r"|achternaam|фамилия|επωνυμο",
    "buyer": rf"{_BUYER}{_FULL}|buyer|purchaser|customer|(?:purchased|ordered|booked)by",
    "buyer-first": _BUYER + _FIRST,
    "buyer-last": _BUYER + _LAST,
    "paid": r"(?:has|haveyou|is|amount|amt|total|fees?|dues|buyin|entry|date|ticket)?paid"
    r"(?:yn|yesno|yet|status|amount|date|on|at|infull|dues|fee|buyin|usd|eur|gbp|\d+)?|\d+paid|pd"
    r"|payment(?:status|received)?|financialstatus|bezahlt|paye|pagado|betaald",
    "coming": r"(?:rsvp|rsvpd|response|reply|attendance|(?:attendee|guest|rsvp)?status)(?:yn|yesno)?"
    r"|(?:areyou|willyoube|willyou|will|canyou)(?:attend|com(?:e|ing)|go|play|makeit|join|there).*"
    r"|(?:attending|coming|going|playing)(?:yn|yesno)?",
    "status": r".*status|(?:order|ticket)state",
    "withdrawn": r"(?:is)?(?:refunded|cancell?ed|declined)(?:at|on|date|yn)?",
    "quantity": rf"(?:tickets?|item|lineitem|order)?(?:quantity|qty)|{_HOW_MANY}"
    r"(?:tickets|seats|spots|places)(?:purchased|bought|sold|ordered)?"
    r"|ticketcount|partysize|groupsize|headcount|anzahl|cantidad"
    rf"|{_HOW_MANY}(?:inparty|inyourparty|attending|attendees|people|players)",
    "guests": rf"{_HOW_MANY}guests|guestcount",
    "extra": rf"plus(?:ones?|1s?)|{_HOW_MANY}(?:additional|extra)guests?",
    "other": r".*(?:email|phone|address)(?:number)?|tel|mobile|cell|street|city|zip|notes?|comments?"
    r"|table|team|id|date|timestamp|birthday|age|amount|price|nickname"
    r"|(?:order|ticket)(?:id|no|number|date|type)?",
}
_ROLES = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}
_PERSON = re.compile(rf"{_WHO}|who|buyer|purchaser|customer|first|last")
_ASIDE = re.compile(r"(?<=\w)\s*\((?!first\)|last\)).*\)", re.IGNORECASE)


def heading_key(heading: str) -> str:
    return plain_words(heading).replace(" ", "")


@lru_cache(maxsize=1024)
def role_of(heading: str) -> Role | None:
    if re.fullmatch(r"\+\s?1'?s?", heading):
        return "extra"
    if "@" in heading:
        return None
    key = heading_key(_ASIDE.sub("", heading))
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(key)), None)


def is_heading(text: str) -> bool:
    """Whether a line of its own is a title, or heads the names below it as "Name" and "Guests" do."""
    key = heading_key(text)
    return is_title(text) or (
        role_of(text) in NAME_ROLES and (key.endswith("s") or not _PERSON.fullmatch(key))
    )


def heading_count(row: Row) -> int:
    return sum(role_of(cell) is not None for cell in row.filled)


def columns_headed(row: Row, heading: str) -> list[int]:
    key = heading_key(heading)
    return [
        column
        for column, cell in enumerate(row.cells)
        if cell and (heading_key(cell) == key if key else cell == heading.strip())
    ]


def find_header(rows: Sequence[Row], name_column: str | None) -> Row | None:
    """The row near the top that heads a column of names: the one the host named, or the fullest."""
    top = rows[:MAX_TITLE_ROWS]
    # A number or a letter is a column's position, and is more likely to be someone's cell than a heading.
    if name_column and len(wanted := name_column.split("+")[0].strip()) > 1 and not wanted.isdigit():
        named = [row for row in top if columns_headed(row, name_column) or columns_headed(row, wanted)]
        if named:
            return max(named, key=heading_count)
    headers = [row for index, row in enumerate(top) if _heads_names(row, top[:index], top[index + 1 :])]
    return max(headers, key=lambda row: (says_name(row), heading_count(row), len(row.filled)), default=None)


def says_name(row: Row) -> bool:
    """Whether a heading is one that nobody is called, unlike "Guest" or "Player"."""
    return any(
        role_of(cell) in NAME_ROLES and not _PERSON.fullmatch(heading_key(cell)) for cell in row.filled
    )


def _heads_names(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    if says_name(row):
        return True
    columns = [column for column, cell in enumerate(row.cells) if role_of(cell) in NAME_ROLES]
    if not columns or not below:
        return False
    title_of_a_table = len(row.filled) == 1 and is_table(below)
    kind_of_ticket = role_of(below[0].cell(columns[0])) in NAME_ROLES
    follows_people = any(
        len(each.filled) >= len(row.filled) and not is_title(each.filled[0]) for each in above
    )
    return not (title_of_a_table or kind_of_ticket or follows_people)
