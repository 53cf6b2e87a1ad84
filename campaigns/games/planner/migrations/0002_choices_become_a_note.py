"""Keeps the pay, price and board that were chosen for a coming campaign, as a hosts' note.

The term now sizes the board, and a host sets pay and price by hand. A migration cannot know its
reader's language, so the note is in both.
"""

from typing import Any

from django.db import migrations
from django.utils import timezone

OPENING = ("Wybrane w dawnym planerze, już nie działa", "Chosen in the old planner, no longer used")
CHOICES = {
    "short": ("krótka kampania", "a short campaign"),
    "basic": ("płytki za misję: {}", "tiles for a mission: {}"),
    "special": ("płytki za Misję Specjalną: {}", "tiles for a special mission: {}"),
    "book_price": ("cena Księgi: {}", "the Book's price: {}"),
}


def note_choices(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    notes = apps.get_model("circle", "Note").objects.using(database)
    for term in apps.get_model("planner", "Term").objects.using(database).values():
        chosen = [name for name in CHOICES if term[name] is not None and term[name] is not False]
        if not chosen:
            continue
        lines = []
        for language, opening in enumerate(OPENING):
            listed = ", ".join(CHOICES[name][language].format(term[name]) for name in chosen)
            lines.append(f"{opening}: {listed}.")
        notes.create(group_id=term["group_id"], written_at=timezone.now(), text="\n".join(lines))


class Migration(migrations.Migration):
    dependencies = [("planner", "0001_initial"), ("circle", "0001_initial")]

    operations = [migrations.RunPython(note_choices, migrations.RunPython.noop)]
