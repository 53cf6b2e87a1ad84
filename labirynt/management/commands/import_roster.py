import json
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any, TypeVar

from django.core.management import CommandError
from django.db import DatabaseError

from campaigns.errors import RefusedError
from campaigns.people.models import Group, Organisation
from campaigns.rosters import actions, naming
from campaigns.rosters.plans import plan_players
from campaigns.rosters.reading.libraries import read_libraries
from campaigns.rosters.reading.limits import MOST_BYTES
from campaigns.rosters.reading.people import read_people
from campaigns.rosters.reading.questions import GIVEN_FIRST, SURNAME_FIRST, AmbiguousError, Answers
from labirynt import database
from labirynt.management.base import PlainCommand

Named = TypeVar("Named", Group, Organisation)
Found = tuple[list[dict[str, str]], list[str]]


def _lines(text: str) -> set[int]:
    if not all(each.strip().isdecimal() for each in text.split(",")):
        raise ArgumentTypeError(f"expected line numbers such as 2,3,7, not {text!r}")
    return set(map(int, text.split(",")))


class Command(PlainCommand):
    help = "Imports players, or libraries, from a CSV, XLSX or text file."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path)
        add("--group", help="the number or name of the group that the players join")
        add("--dry-run", action="store_true", help="show what is read, and save nothing")
        add("--json", action="store_true", dest="as_json", help="print only JSON")
        add("--initials", action="store_true", help="shorten surnames to an initial")
        add("--lines", type=_lines, help="only these lines of the file, such as 2,3,7")
        add("--sheet", default="", help="the name of the sheet to read")
        add("--column", default="", help="the column with the names: B, or B+C for two")
        add("--order", default="", choices=[GIVEN_FIRST, SURNAME_FIRST], help="as in the file")
        add("--libraries", action="store_true", help="the file lists libraries")
        add("--organisation", help="the number or name of the organisation that gets them")

    def handle(self, *, file: Path, libraries: bool, as_json: bool, **options: Any) -> None:
        target = "organisation" if libraries else "group"
        if not (options["dry_run"] or options[target]):
            raise CommandError(f"Give --{target} to import, or --dry-run to see what is read.")
        if options[target]:
            database.require_usable()
        answers = Answers(options["sheet"], options["column"], options["order"])
        try:
            with file.open("rb") as stream:
                raw = stream.read(MOST_BYTES + 1)
            rows, warnings = (_libraries if libraries else _players)(raw, answers, options)
        except OSError as error:
            raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
        except RefusedError as refusal:
            advice = " Choose people with --lines." if refusal.code == "group_full" else ""
            raise CommandError(refusal.message + advice) from None
        except AmbiguousError as doubt:
            choices = "; ".join(
                f'--{doubt.topic} "{value}"' + (f" for {label}" if label != value else "")
                for value, label in doubt.choices.items()
            )
            raise CommandError(f"{doubt.question} Answer with one of: {choices}.") from None
        except DatabaseError:
            raise CommandError("The database is not ready. Run `labirynt migrate`.") from None
        if as_json:
            result = {"libraries" if libraries else "players": rows, "warnings": warnings}
            self.stdout.write(json.dumps(result))
            return
        for row in rows:
            self.stdout.write(", ".join(filter(None, row.values())))
        for warning in warnings:
            self.stderr.write(warning)
        outcome = "Found: {}. Nothing was saved." if options["dry_run"] else "Added: {}."
        self.stdout.write(outcome.format(len(rows)))


def _players(raw: bytes, answers: Answers, options: dict[str, Any]) -> Found:
    roster = read_people(raw, answers)
    lines = _chosen([person.line for person in roster.people], options["lines"])
    warnings, shorten = _discarded(roster.discarded) + roster.warnings, options["initials"]
    if not options["group"]:
        people = [person for person in roster.people if person.line in lines]
        names = naming.shortened(people) if shorten else [person.name for person in people]
        return [{"name": name} for name in names], warnings
    group = _find(Group, options["group"])
    plan = [each for each in plan_players(group, roster.people) if each.person.line in lines]
    for each in plan:
        if each.known:
            warnings.append(f"Line {each.person.line} is already known to the group.")
        elif each.resembles:
            warnings.append(f"Line {each.person.line} may be the group's {each.resembles}.")
    if options["dry_run"]:
        names = [each.name(shorten=shorten) for each in plan if not each.known]
    else:
        added = actions.import_players(group, None, roster.people, lines, shorten=shorten)
        names = [enrolment.player.name for enrolment in added]
    return [{"name": name} for name in names], warnings


def _libraries(raw: bytes, answers: Answers, options: dict[str, Any]) -> Found:
    directory = read_libraries(raw, answers)
    lines = _chosen([place.line for place in directory.places], options["lines"])
    found = [(each.name, each.address) for each in directory.places if each.line in lines]
    if not options["dry_run"]:
        organisation = _find(Organisation, options["organisation"])
        added = actions.import_libraries(organisation, None, directory.places, lines)
        found = [(each.name, each.address) for each in added]
    rows = [{"name": name, "address": address} for name, address in found]
    return rows, _discarded(directory.discarded) + directory.warnings


def _discarded(columns: list[str]) -> list[str]:
    return [f"These columns are discarded unsaved: {', '.join(columns)}."] if columns else []


def _chosen(lines: list[int], asked: set[int] | None) -> set[int]:
    if missing := (asked or set()) - set(lines):
        raise CommandError(f"Line {min(missing)} holds no name.")
    return asked or set(lines)


def _find(model: type[Named], given: str) -> Named:
    kind = model.__name__.lower()
    is_number = given.isdecimal() and len(given) < 10
    rows = list(model.objects.filter(**{"pk" if is_number else "name": given}).order_by("pk"))
    if not rows:
        raise CommandError(f"There is no {kind} {given!r}.")
    if len(rows) > 1:
        numbers = ", ".join(str(row.pk) for row in rows)
        raise CommandError(f"More than one {kind} is called {given!r}. Give a number: {numbers}.")
    return rows[0]
