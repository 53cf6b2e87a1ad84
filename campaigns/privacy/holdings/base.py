from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from django.apps import apps
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model, QuerySet

from campaigns.people.models import Organisation, Player, Staff


@dataclass(frozen=True)
class Subject:
    person: Any
    """A player or a member of staff."""
    organisation: Organisation
    by: Staff | None
    """None when a player asks for their own data, and when retention erases."""

    @property
    def is_own(self) -> bool:
        return self.by is None and isinstance(self.person, Player)


@dataclass(frozen=True)
class Coded:
    """A choice: JSON gets its code, and the page its label."""

    code: Any
    label: str


@dataclass(frozen=True)
class Attachment:
    name: str
    path: Path


@dataclass(frozen=True)
class Column:
    key: str
    label: Any
    source: str | Callable[[Any], Any] = ""
    """A dotted path from the row, or a function of it. By default it is the key."""
    private: bool = False
    """Someone else's data, or a host's private view: a player's own download leaves it out."""

    def value(self, row: Any) -> Any:
        if callable(self.source):
            return self.source(row)
        *steps, last = (self.source or self.key).split(".")
        for step in steps:
            try:
                row = getattr(row, step)
            except ObjectDoesNotExist:
                return None
            if row is None:
                return None
        value, display = getattr(row, last), getattr(row, f"get_{last}_display", None)
        return Coded(value, str(display())) if display and value is not None else value


class Holding:
    """One kind of data about a person: how it is exported, and how it is erased."""

    key: ClassVar[str]
    title: ClassVar[Any]
    model: ClassVar[str]
    link: ClassVar[str]
    """The path from the model to the person."""
    within: ClassVar[str] = ""
    """The path to the organisation, for staff, who may work in several."""
    also_covers: ClassVar[tuple[str, ...]] = ()
    columns: ClassVar[tuple[Column, ...]]
    private: ClassVar[bool] = False

    def stored(self, subject: Subject) -> QuerySet[Any]:
        model: type[Model] = apps.get_model(self.model)
        rows = model._default_manager.filter(**{self.link: subject.person.pk}).order_by("pk")
        return rows.filter(**{self.within: subject.organisation}) if self.within else rows

    def rows(self, subject: Subject) -> Iterable[Any]:
        return self.stored(subject)

    def export(self, subject: Subject) -> tuple[list[Column], list[list[Any]]]:
        if self.private and subject.is_own:
            return [], []
        columns = [each for each in self.columns if not (each.private and subject.is_own)]
        return columns, [[column.value(row) for column in columns] for row in self.rows(subject)]

    def erase(self, subject: Subject) -> None:
        self.stored(subject).delete()


class Kept(Holding):
    """Rows that outlive the person, because without them they say nothing of who it was."""

    def erase(self, subject: Subject) -> None:
        pass
