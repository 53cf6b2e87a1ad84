"""The `labirynt` command."""

import os
import sys
from difflib import get_close_matches

from labirynt.environment import SettingError


def main() -> None:
    is_demo = sys.argv[1:2] == ["demo"]
    # Not `setdefault`: another project's leftover variable must not choose our settings.
    os.environ["DJANGO_SETTINGS_MODULE"] = (
        "labirynt.demo.settings" if is_demo else "labirynt.settings"
    )
    from django.core.management import BaseCommand, ManagementUtility, get_commands

    class CommandLine(ManagementUtility):
        def fetch_command(self, subcommand: str) -> BaseCommand:
            if subcommand not in get_commands():
                close = get_close_matches(subcommand, get_commands())
                advice = f"Did you mean {close[0]}?" if close else "See `labirynt help`."
                sys.exit(f"labirynt: there is no command {subcommand!r}. {advice}")
            return super().fetch_command(subcommand)

    try:
        CommandLine(["labirynt", *sys.argv[1:]]).execute()
    except SettingError as error:
        sys.exit(f"labirynt: {error}")
