"""Each statement that is written by hand gives what the ORM would."""

import pytest
from django.http import Http404
from django.utils import timezone

from campaigns.accounts.access import admitted_devices, device_by_token
from campaigns.accounts.actions.devices import sign_in_player
from campaigns.people.models import Consent, Enrolment
from campaigns.tables import access, history
from campaigns.tables.live.revisions import raise_revision, revision_of
from campaigns.tables.models import Seat, Table
from rules.labyrinth.state import Phase


def described(*rows):
    """With their types, since 1 equals True."""
    return [
        (field.attname, type(getattr(row, field.attname)), getattr(row, field.attname))
        for row in rows
        for field in row._meta.concrete_fields
    ]


def test_a_table_comes_with_its_step_group_and_organisation(world, django_assert_num_queries):
    def whole(table):
        return described(table, table.current, table.group, table.group.organisation)

    world.play_to(Phase.MOVES)
    expected = access.tables_with_state().get()
    with django_assert_num_queries(1):
        assert whole(access.find_table(expected.pk)) == whole(expected)


def test_a_table_may_have_no_step_yet_or_not_exist(world):
    table = Table.objects.create(group=world.group, game="maze")
    assert (access.find_table(table.pk).current, history.next_number(table)) == (None, 0)
    assert [access.find_table(number) for number in (table.pk + 1, 2**63)] == [None, None]
    assert revision_of(table.pk + 1) is None


def test_the_next_number_and_revision_follow_the_stored_ones(world):
    world.play_to(Phase.MOVES)
    table, first = world.table, world.table.steps.get(number=0)
    assert history.next_number(table) == table.steps.count()
    assert raise_revision(table.pk) == table.revision + 1
    assert Table.objects.get().current_id == table.current_id
    assert raise_revision(table.pk, current=first) == table.revision + 2
    assert Table.objects.values_list("revision", "current").get() == (table.revision + 2, first.pk)


LOSSES = {
    "left the group": lambda: Enrolment.objects.update(left_at=timezone.now()),
    "out of the game": lambda: Seat.objects.update(in_game=False),
    "erased": lambda: Seat.objects.update(enrolment=None),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_player_is_admitted_only_to_one_of_their_seats(world, loss):
    world.start()
    player, table_id = world.players[1], world.table.pk
    assert access.as_player_at(player, table_id)[1].seat == access.seats_of(player).get().number
    with pytest.raises(Http404):
        access.as_player_at(player, Table.objects.create(group=world.group, game="maze").pk)
    LOSSES[loss]()
    assert not access.seats_of(player)
    with pytest.raises(Http404):
        access.as_player_at(player, table_id)


@pytest.mark.parametrize(
    ("records", "is_admitted"),
    [
        ([], True),
        ([("playing", False), ("media", True)], True),
        ([("playing", True), ("playing", False)], True),
        ([("playing", True), ("media", False)], False),
    ],
)
def test_a_device_is_admitted_unless_consent_to_playing_is_withdrawn(world, records, is_admitted):
    def whole(device):
        return device and described(device, device.player, device.player.organisation)

    player, now = world.players[0], timezone.now()
    token = sign_in_player(player).token
    player.consents.all().delete()
    for purpose, is_withdrawn in records:
        withdrawn_at = now if is_withdrawn else None
        Consent.objects.create(
            player=player, purpose=purpose, given_on=now.date(), withdrawn_at=withdrawn_at
        )
    device = device_by_token(token)
    assert bool(device) == is_admitted
    assert whole(device) == whole(admitted_devices().filter(player=player).first())
    assert device_by_token(f"{token.partition('-')[0]}-{'a' * 26}") is None
