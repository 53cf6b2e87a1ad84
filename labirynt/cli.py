"""The `labirynt` command."""

import os
import sys

from labirynt.environment import SettingError


def main() -> None:
    is_demo = sys.argv[1:2] == ["demo"]
    # Not `setdefault`: another project's leftover variable must not choose our settings.
    os.environ["DJANGO_SETTINGS_MODULE"] = (
        "labirynt.demo.settings" if is_demo else "labirynt.settings"
    )
    from django.core.management import execute_from_command_line

    try:
        execute_from_command_line(["labirynt", *sys.argv[1:]])
    except SettingError as error:
        sys.exit(f"labirynt: {error}")
