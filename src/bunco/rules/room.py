"""How many tables and ghosts a head count needs, and what the tables are called. Table 1 is the head."""

from bunco.errors import BuncoError
from bunco.rules.options import Rules

SEATS = 4
MIN_PLAYERS = 2
MAX_PLAYERS = 1000
MAX_INDIVIDUALS = 12


def most_players(rules: Rules) -> int:
    return MAX_PLAYERS if rules.sides == "pairs" else MAX_INDIVIDUALS


def head_count_problem(rules: Rules, players: int) -> str | None:
    if MIN_PLAYERS <= players <= most_players(rules):
        return None
    game = "Bunco takes" if rules.sides == "pairs" else "Playing as individuals is one table, which takes"
    return f"{game} {MIN_PLAYERS} to {most_players(rules):,} players, not {players:,}."


def check_head_count(rules: Rules, players: int) -> None:
    if problem := head_count_problem(rules, players):
        raise BuncoError(problem)


def table_count(rules: Rules, players: int) -> int:
    return -(-players // SEATS) if rules.sides == "pairs" else min(players, 1)


def ghost_count(rules: Rules, players: int) -> int:
    return -players % SEATS if rules.sides == "pairs" else 0


def table_name(rules: Rules, table: int, tables: int) -> str:
    if not rules.table_names:
        return f"Table {table}"
    first, middle, last = rules.table_names
    if table == 1:
        return first
    if table == tables:
        return last
    return middle if tables == 3 else f"{middle} {table - 1}"
