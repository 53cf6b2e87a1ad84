"""A term that an earlier release stored."""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from campaigns.games.planner.models import Term
from rules.labyrinth.sizes import size_of
from rules.labyrinth.state import Settings
from tests.campaigns.games.planner.terms import day_of, path


def test_a_term_keeps_its_day_and_minutes_and_its_old_choices_become_a_note(
    committed_world,
):
    world, released = committed_world, ("planner", "0001_initial")
    executor = MigrationExecutor(connection)
    executor.migrate([released])
    try:
        old = executor.loader.project_state(released).apps
        choices = {"short": True, "basic": 12, "special": 12, "book_price": 6}
        term = old.get_model("planner", "Term").objects.create(
            group_id=world.group.pk, last_day=day_of(8), minutes=50, **choices
        )
        old.get_model("planner", "StoredForecast").objects.create(
            term=term, basis="old", ordered_at=timezone.now(), result={"levers": []}, at_risk=True
        )
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())

    assert list(Term.objects.values_list("last_day", "minutes")) == [(day_of(8), 50)]
    assert world.group.notes.get().text.endswith(
        "a short campaign, tiles for a mission: 12, tiles for a special mission: 12, "
        "the Book's price: 6."
    )
    assert "The term has 8 meetings left." in world.as_host().get(path(world)).text
    world.start()
    assert (size_of(world.state), world.state.settings) == (3, Settings())
