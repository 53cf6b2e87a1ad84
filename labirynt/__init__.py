"""The site: settings, addresses, the command line and the demo."""
