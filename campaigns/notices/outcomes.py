"""What can become of a notice that is handed to a push service."""

from enum import Enum, auto


class Outcome(Enum):
    TAKEN = auto()
    REFUSED = auto()
    """Sending it again would not help."""
    GONE = auto()
    """The subscription has ended."""
    TRY_LATER = auto()
    SERVICE_DOWN = auto()
