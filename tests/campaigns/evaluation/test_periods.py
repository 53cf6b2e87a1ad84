from datetime import date

import time_machine

from campaigns.evaluation.periods import usual_periods


def days(today):
    return [f"{since} {until}" for _name, since, until in usual_periods(today)]


def test_the_usual_periods_are_whole_and_over_but_for_this_year():
    assert days(date(2028, 3, 31)) == [
        "2028-02-01 2028-02-29",
        "2027-10-01 2027-12-31",
        "2027-07-01 2027-12-31",
        "2027-01-01 2027-12-31",
        "2028-01-01 2028-03-31",
    ]
    assert days(date(2027, 7, 1))[1:3] == ["2027-04-01 2027-06-30", "2027-01-01 2027-06-30"]


@time_machine.travel("2027-07-15")
def test_choosing_a_period_keeps_the_other_filters(world):
    page = world.as_admin().get("/evaluation/", {"group": world.group.pk}).text
    assert f'"?group={world.group.pk}&amp;since=2027-04-01&amp;until=2027-06-30">Previous q' in page
