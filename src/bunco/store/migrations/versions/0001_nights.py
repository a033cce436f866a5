"""Nights, their logs and their keys."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "bunco_nights",
        Column("code", Text, primary_key=True),
        Column("created_at", BigInteger, nullable=False),
        Column("updated_at", BigInteger, nullable=False),
        Column("length", Integer, nullable=False),
    )
    op.create_table(
        "bunco_log",
        Column("code", Text, ForeignKey("bunco_nights.code", ondelete="CASCADE"), primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("command_id", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("events", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "bunco_keys",
        Column("code", Text, ForeignKey("bunco_nights.code", ondelete="CASCADE"), primary_key=True),
        Column("hash", Text, primary_key=True),
        Column("role", Text, nullable=False),
        Column("device", Text),
        Column("table_number", Integer),
        sqlite_with_rowid=False,
    )
