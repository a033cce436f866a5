"""The log of each night, on SQLite or PostgreSQL."""
