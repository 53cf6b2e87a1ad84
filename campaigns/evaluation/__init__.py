"""The figures, reports and tables that a programme is evaluated from."""
