"""Best times, unfinished runs and settings, in one SQLite file (docs/stored-data.md)."""

FILE_NAME = "records.sqlite3"
