"""What follows a message: the player is told who has it, Today hears of it, a swap is undone."""

import re

from django.urls import reverse

from campaigns.inbox.actions.sending import tell_hosts
from campaigns.inbox.models import Message
from campaigns.people import actions as people
from campaigns.reports.actions import confirm, write_report
from tests.campaigns.inbox.talking import MISHAP, answer, today


def is_told_who_reads(world, seat=1):
    return "Who reads this:" in world.as_player(seat).get(reverse("my_mission")).text


def swap_back(world, assignment):
    address = reverse("restore_mission", args=[assignment.enrolment_id, assignment.pk])
    return world.as_host().post(address, follow=True)


def test_the_mission_tab_names_the_reader_while_the_players_own_words_wait(week, ania):
    tell_hosts(week.enrolments[1], "Left in tears", author=Message.Author.DESK)
    write_report(week.assignment(), {"done": False, "note": MISHAP})
    assert [is_told_who_reads(week, seat) for seat in (1, 2, 3)] == [True, False, False]
    revision = week.table.revision
    answer(week, dealt="1", up_to=ania.needs.get().pk)
    assert not is_told_who_reads(week)
    assert week.table.revision > revision


def test_today_can_tell_what_it_has_not_shown(world, ania):
    first = tell_hosts(ania, "One").need.pk
    shown = re.search(r'data-shown="(.*?)"', today(world).text)[1]
    second = tell_hosts(ania, "Two").need.pk
    elsewhere = people.create_group(world.add_host("Olga"), "Fridays")
    tell_hosts(people.enrol_player(elsewhere, "Zenek"), "Not hers")
    assert shown.split() == [str(first)]
    assert world.as_host().get(reverse("waiting_ids")).json() == {"waiting": [first, second]}


def test_a_swap_is_undone_once_and_the_player_is_told(week, ania):
    held, thread = week.assignment(), reverse("player_messages", args=[ania.pk])
    assert "Undo the swap" not in week.as_host().get(thread).text
    answer(week, ease=held.pk)
    assert "Undo the swap" in week.as_host().get(thread).text
    for _tap in range(2):
        assert "cannot be swapped" not in swap_back(week, held).text
    assert week.assignment().card == held.card
    assert list(ania.messages.values_list("kind", flat=True)) == ["easier", "restored"]
    assert "its earlier steps again" in week.as_player().get(reverse("my_mission")).text


def test_a_swap_stands_once_the_easier_way_is_done(week):
    answer(week, ease=week.assignment().pk)
    confirm(week.assignment(), week.desk, with_help=False)
    assert "cannot be swapped" in swap_back(week, week.assignment()).text
    assert week.assignment().card.easier
