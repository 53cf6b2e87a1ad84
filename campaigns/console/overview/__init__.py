"""The admin's first page: groups and libraries side by side, and where to look first."""
