"""Keeps the secrets of links out of the logs."""

import logging
import re

from campaigns.tokens import TOKEN_PATTERN


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = (
            f"{self.formatTime(record)} {record.levelname} {record.name}: {super().format(record)}"
        )
        return re.sub(TOKEN_PATTERN, "<secret>", line)
