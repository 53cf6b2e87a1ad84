"""One file that holds everything stored. docs/backups.md describes it."""
