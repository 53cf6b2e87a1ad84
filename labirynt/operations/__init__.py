"""How the installation is doing: its health, its failed tasks and the status page."""
