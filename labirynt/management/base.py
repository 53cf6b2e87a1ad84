"""What our commands share."""

from typing import Any, NoReturn

from django.core.management import BaseCommand, CommandParser


class PlainCommand(BaseCommand):
    """Answers a wrong argument with one line, where argparse would print the whole usage."""

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def error(message: str) -> NoReturn:
            parser.exit(2, f"{parser.prog}: {message}\n")

        if parser.called_from_command_line:
            parser.error = error  # type: ignore[method-assign]
        return parser
