"""The site: settings, addresses, the command line and the demo."""

__version__ = "0.3.0"
