"""Equal numbers of queries are not enough: one query can read everybody's rows."""

import pytest
from django.db import connection

from benchmarks.evaluation import rows
from tests.labirynt.permissions import PAGES, SURFACES

OTHER_GROUPS = 100
OURS = ("player", "desk", "wall", "tablet", "host", "admin", "visitor")
ABOUT_EVERYONE = {
    *("organisation", "all_groups", "all_players", "privacy", "erase_player", "erase_staff"),
    *(
        "evaluation",
        "figure_rows",
        "new_grant",
        "edit_grant",
        "interim_report",
        "final_report",
        "exports",
    ),
    *("libraries", "choose_library", "my_library", "all_libraries"),
}


def work(site, who, address):
    """The instructions that SQLite runs. Unlike time, they are the same at every try."""
    instructions = []
    connection.connection.set_progress_handler(lambda: instructions.append(None), 1)
    try:
        site.ask(who, "GET", address)
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(instructions)


def visits(site):
    for name, allowed in PAGES.items():
        if name not in ABOUT_EVERYONE and (who := [each for each in OURS if each in allowed]):
            yield name, who[0], site.address(name)
    for surface, holders in SURFACES.items():
        yield surface, min(holders), site.address("table_poll", surface=surface)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite counts its instructions.")
def test_a_page_about_a_few_people_reads_no_more_when_other_groups_join(site, world):
    def measured():
        return {name: work(site, who, address) for name, who, address in visits(site)}

    colleague = world.add_host("Irena")
    rows.generate(world.organisation, colleague, 1)
    before = measured()
    rows.generate(world.organisation, colleague, OTHER_GROUPS)
    growth = {name: after - before[name] for name, after in measured().items()}
    # Passing over one row of each group takes at least three instructions.
    assert {name: more for name, more in growth.items() if more >= 3 * OTHER_GROUPS} == {}
