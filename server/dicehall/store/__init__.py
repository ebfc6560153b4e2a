"""The room log: one interface (`log`), with Redis and SQLite behind it."""
