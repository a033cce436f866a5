"""What a row says besides the name: whether they are coming, how many, and whether they have paid."""

from bunco.roster import marks
from bunco.roster.guests import GuestListError
from bunco.roster.headings import heading_key
from bunco.roster.layout import Layout
from bunco.roster.names import quoted
from bunco.roster.sheet import Row, column_values
from bunco.rules.room import MAX_PLAYERS
from bunco.rules.words import listed


class Admission:
    """Reads one table's rows. Whatever it cannot make out goes into `notes`."""

    def __init__(self, layout: Layout, notes: list[str]) -> None:
        self._layout, self._notes = layout, notes
        self._paid = self._paid_column()
        self._count, self._counts_self = self._count_column()

    def absence(self, row: Row, name: str) -> str | None:
        """The words that say this person is not coming."""
        for column, cell in enumerate(row.cells):
            if not cell or column in self._layout.names:
                continue
            role = self._layout.roles.get(column)
            if (
                (role in ("coming", "status", "paid") and marks.says_void(cell))
                or (role == "coming" and marks.says_no(cell))
                or (role == "withdrawn" and marks.paid_mark(cell))
                or (("refunded" in cell.lower() or "cancel" in cell.lower()) and marks.says_withdrawn(cell))
            ):
                return self._shown(column, cell)
        return None

    def note_doubts(self, row: Row, name: str) -> None:
        for column in self._layout.columns("coming", "status"):
            cell = row.cell(column)
            if marks.says_unsure(cell) or (not cell and self._layout.roles[column] == "coming"):
                self._notes.append(f"Row {row.number}: kept {name}, but check ({self._shown(column, cell)}).")

    def people(self, row: Row, name: str) -> int:
        if self._count is None or not (cell := row.cell(self._count)):
            return 1
        count = marks.count_in(cell)
        if count is None and not self._counts_self and (answer := marks.yes_or_no(cell)) is not None:
            count = int(answer)
        if count is None:
            self._notes.append(f"Row {row.number}: counted {name} as one ({self._shown(self._count, cell)}).")
            return 1
        if count > MAX_PLAYERS:
            raise GuestListError(
                f"Row {row.number} is for {count:,} people ({self._shown(self._count, cell)}), "
                "more than a night holds. Correct it, or rename a column that is not a head count."
            )
        return count + (not self._counts_self)

    def paid(self, row: Row, name: str) -> bool | None:
        if self._paid is None:
            said = (marks.says_paid(row.cell(column)) for column in self._layout.columns("coming", "status"))
            return next((answer for answer in said if answer is not None), None)
        cell = row.cell(self._paid)
        paid = marks.paid_mark(cell)
        if paid is None:
            shown = self._shown(self._paid, cell)
            self._notes.append(f"Row {row.number}: could not tell whether {name} has paid ({shown}).")
        return paid

    def _shown(self, column: int, cell: str) -> str:
        return f"{self._layout.label(column)}: {quoted(cell) if cell else 'empty'}"

    def _paid_column(self) -> int | None:
        layout = self._layout
        columns = layout.columns("paid")
        headings = layout.header.filled if layout.header else []
        unclear = [quoted(heading) for heading in headings if "paid" in marks.plain_words(heading).split()]
        if unclear and not columns:
            self._notes.append(f"Took no paid marks from {listed(unclear)}. Head one column Paid to use it.")
        if len(columns) > 1:
            # A plain answer outranks a sum or a date.
            columns.sort(key=lambda column: not heading_key(layout.label(column)).endswith("status"))
            columns.sort(key=lambda column: heading_key(layout.label(column)) != "paid")
            self._notes.append(f"Several columns say who has paid. Used {layout.label(columns[0])}.")
        return columns[0] if columns else None

    def _count_column(self) -> tuple[int | None, bool]:
        """The column of quantities, and whether they include the person named."""
        layout = self._layout
        columns = [*layout.columns("quantity"), *layout.columns("extra"), *layout.columns("guests")]
        columns = [
            column for column in columns if column not in layout.names and column_values(layout.rows, column)
        ]
        if not columns:
            return None, True
        column = columns[0]
        if len(columns) > 1:
            self._notes.append(f"Several columns say how many are coming. Used {layout.label(column)}.")
        if layout.roles[column] != "guests":
            return column, layout.roles[column] == "quantity"
        counts_self = all(
            marks.count_in(row.cell(column)) for row in layout.rows if row.cell(layout.names[0])
        )
        self._notes.append(
            f"Took {layout.label(column)} as the whole party. If it is not, head the column Extra guests."
            if counts_self
            else f"Took {layout.label(column)} as extra people. If it is the whole party, head it Quantity."
        )
        return column, counts_self
