"""Where a table keeps its names, paid marks, replies and quantities. In doubt, the host is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NoReturn

from bunco.roster import marks
from bunco.roster.guests import ColumnChoice, WhichColumnError
from bunco.roster.headings import NAME_ROLES, Role, columns_headed, find_header, heading_key, role_of
from bunco.roster.names import holds_names, is_title, quoted
from bunco.roster.sheet import Row, column_values, is_table
from bunco.rules.text import clean_text, name_key
from bunco.rules.words import listed

EVERY_COLUMN = "Every column"
_POSITION = re.compile(r"(?:columns?|col)?\s*(?:([0-9]{1,3})|([a-z]))")


@dataclass
class Layout:
    """`names` are the columns that, joined, make a name. `buyers` stand in where those are empty."""

    titles: list[Row]
    header: Row | None
    rows: list[Row]
    roles: dict[int, Role] = field(default_factory=dict)
    names: tuple[int, ...] = ()
    buyers: tuple[int, ...] = ()
    notes: list[str] = field(default_factory=list)

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in self.roles.items() if role in roles]

    def used_columns(self) -> list[int]:
        return sorted({column for row in self.rows for column, cell in enumerate(row.cells) if cell})

    def label(self, column: int) -> str:
        """The heading, where it tells this column from the others."""
        heading = self.header.cell(column) if self.header else ""
        if self.header and len(heading_key(heading)) > 1 and columns_headed(self.header, heading) == [column]:
            return clean_text(heading) if not heading.isdigit() else f"Column {column + 1}"
        return f"Column {column + 1}"


def find_layout(rows: list[Row], name_column: str | None) -> Layout:
    header = find_header(rows, name_column) or _unfamiliar_header(rows)
    at = rows.index(header) if header else _first_of_table(rows)
    layout = Layout(rows[:at], header, rows[at + bool(header) :])
    if not layout.rows:
        return layout
    if name_column and heading_key(name_column) == heading_key(EVERY_COLUMN):
        cells = [Row(row.number, (cell,)) for row in layout.rows for cell in row.filled]
        return Layout(layout.titles, None, cells, names=(0,))
    _assign_roles(layout)
    if name_column:
        layout.names = _chosen(layout, name_column)
    else:
        layout.names = _headed(layout) if header else _unheaded(layout)
    return layout


def joined_name(row: Row, columns: Sequence[int]) -> str:
    return " ".join(row.cell(column) for column in columns).strip()


def _first_of_table(rows: Sequence[Row]) -> int:
    """How many rows are titles above a table that has no headings."""
    if not is_table(rows):
        return 0
    first = next(index for index, row in enumerate(rows) if len(row.filled) > 1)
    titles = [
        index for index in range(first) if is_title(rows[index].filled[0]) or role_of(rows[index].filled[0])
    ]
    return titles[-1] + 1 if titles else 0


def _unfamiliar_header(rows: Sequence[Row]) -> Row | None:
    """A row of headings, none of which says "name"."""
    at = next((index for index, row in enumerate(rows[:10]) if len(row.filled) > 1), None)
    if at is None or not is_table(rows[at:]):
        return None
    for column, cell in enumerate(rows[at].cells):
        below = column_values(rows[at + 1 : at + 31], column)
        if marks.says_paid(cell) or marks.says_absent(cell):
            # "Paid" and "Refunded" are answers as well as headings.
            if any(marks.yes_or_no(value) is not None or not holds_names([value]) for value in below):
                return rows[at]
        elif (role_of(cell) not in (None, *NAME_ROLES) and not _is_answer(cell)) or (
            len(below) > 1 and _could_be_names([cell]) and not any(_could_be_names([each]) for each in below)
        ):
            return rows[at]
    return None


def _is_answer(cell: str) -> bool:
    said = (marks.yes_or_no(cell), marks.says_paid(cell))
    coming = heading_key(cell) in ("attending", "going", "coming")
    return said != (None, None) or coming or marks.says_absent(cell) or marks.says_unsure(cell)


def _could_be_names(values: Sequence[str]) -> bool:
    return holds_names(values) and sum(map(_is_answer, values[:30])) * 2 <= len(values[:30])


def _assign_roles(layout: Layout) -> None:
    for column, heading in enumerate(layout.header.cells if layout.header else ()):
        role, values = role_of(heading), column_values(layout.rows[:200], column)
        counts = sum(marks.count_in(value) is not None for value in values) * 2 > len(values)
        if role == "name" and counts and "name" not in heading_key(heading):
            role = "guests" if "guest" in heading_key(heading) else "quantity"
        if role:
            layout.roles[column] = role
    for column in layout.used_columns() if layout.header is None else ():
        answers = set(column_values(layout.rows, column))
        if len(answers) <= 20 and any(marks.says_absent(each) or marks.says_paid(each) for each in answers):
            layout.roles[column] = "status"


def _chosen(layout: Layout, name_column: str) -> tuple[int, ...]:
    whole = layout.header and columns_headed(layout.header, name_column)
    columns = []
    for part in [name_column] if whole else name_column.split("+")[:4]:
        found = columns_headed(layout.header, part) if layout.header else []
        if not found and (position := _POSITION.fullmatch(part.strip().lower())):
            found = [int(position[1]) - 1 if position[1] else ord(position[2]) - ord("a")]
        if len(found) > 1:
            _ask(layout, f"More than one column is headed {quoted(part)}.")
        if not found or found[0] not in layout.used_columns():
            _ask(layout, f"There is no column {quoted(part)} with anything in it.")
        columns += found
    return tuple(columns)


def _headed(layout: Layout) -> tuple[int, ...]:
    own, buyers = (
        _name_sets(layout, "name", "first", "last"),
        _name_sets(layout, "buyer", "buyer-first", "buyer-last"),
    )
    if not own and not buyers:
        _ask(layout, "No column of names is headed Name, or First name and Last name.")
    if len(own or buyers) > 1:
        _ask(layout, "More than one column could hold the players' names.")
    if own and len(buyers) == 1:
        layout.buyers = buyers[0]
    return (own or buyers)[0]


def _name_sets(layout: Layout, *roles: Role) -> list[tuple[int, ...]]:
    """The different ways in which these columns give a name."""
    full, first, last = (
        [column for column in layout.columns(role) if column_values(layout.rows, column)] for role in roles
    )
    if len(first) > 1 or len(last) > 1:
        return [(column,) for column in full + first + last]
    parts = tuple(first + last)
    if len(full) == 1 and parts:
        if _repeats(layout.rows, full[0], parts):
            return [
                parts if len(parts) == 2 and not all(row.cell(full[0]) for row in layout.rows) else (full[0],)
            ]
        if len(parts) == 1 and layout.header and not re.search("guest|player", layout.label(full[0]).lower()):
            # "Name" beside "Surname" is the first name, and beside "First name" the last.
            return [(*first, *full, *last)]
    return [(column,) for column in full] + [parts] * bool(parts)


def _repeats(rows: Sequence[Row], full: int, parts: Sequence[int]) -> bool:
    both = [row for row in rows[:200] if row.cell(full) and joined_name(row, parts)]
    same = [all(name_key(row.cell(part)) in name_key(row.cell(full)) for part in parts) for row in both]
    return sum(same) * 2 > len(both)


def _unheaded(layout: Layout) -> tuple[int, ...]:
    used = layout.used_columns()
    if len(used) == 1:
        return (used[0],)
    likely = [column for column in used if _could_be_names(column_values(layout.rows, column))]
    if len(likely) != 1:
        _ask(layout, "This list has no headings, so it is unclear which column holds the names.")
    layout.notes.append(f"The list has no headings. Took the names from column {likely[0] + 1}.")
    if is_table(layout.rows) and len(layout.rows[0].filled) == 1:
        layout.notes.append(f"Row {layout.rows[0].number}: check that this is a player and not a title.")
    return (likely[0],)


def _ask(layout: Layout, cause: str) -> NoReturn:
    def choice(name: str, values: Sequence[str]) -> ColumnChoice:
        return ColumnChoice(name=name, samples=[clean_text(value)[:60] for value in values[:3]])

    values = {column: column_values(layout.rows, column) for column in layout.used_columns()}
    likely = [column for column in values if _could_be_names(values[column])]
    choices = [choice(layout.label(column), values[column]) for column in dict.fromkeys([*likely, *values])]
    shown = [f"{each.name} ({quoted(each.samples[0])})" for each in choices[:5]] + ["others"] * (
        len(choices) > 5
    )
    halves = [column for column in likely if not any(" " in value for value in values[column][:3])][:2]
    for pair in (halves, halves[::-1]) if len(halves) == 2 else ():
        joined = [joined_name(row, pair) for row in layout.rows[:3]]
        choices.append(choice(f"Columns {pair[0] + 1}+{pair[1] + 1}", joined))
    if layout.header is None and len(likely) == len(values) > 1:
        choices.append(choice(EVERY_COLUMN, [cell for row in layout.rows[:3] for cell in row.filled]))
    raise WhichColumnError(f"{cause} Choose {listed(shown, 'or')}.", choices)
