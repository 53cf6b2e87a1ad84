"""Each figure is defined once, for the dashboard, its rows, the report and the API."""
