from django.test import Client
from django.urls import reverse

from campaigns.privacy.models import Contact
from tests.world import World

DETAILS = {"address": "1 Lime Street", "reach": "data@example.org", "officer": "Iris, 555 0100"}


def enter(world, **changes):
    return world.as_admin().post(reverse("privacy_contact"), DETAILS | changes)


def forms_of(world):
    return world.as_host().get(reverse("consent_forms", args=[world.group.pk])).text


def test_the_details_are_on_the_notice_and_on_both_pages_of_each_consent_form(world):
    enter(world)
    notice, forms = world.as_player().get(reverse("privacy_notice")).text, forms_of(world)
    for detail in DETAILS.values():
        assert detail in notice
        assert forms.count(detail) == 2 * len(world.players)
    assert 'id="no-contact"' not in forms
    assert world.organisation.audit_entries.filter(what="privacy_contact").count() == 1


def test_neither_a_stranger_nor_another_organisation_is_shown_them(world):
    enter(world)
    for reader in (Client(), World().as_player()):
        page = reader.get(reverse("privacy_notice")).text
        assert [detail for detail in DETAILS.values() if detail in page] == []
        assert "The host can tell you whom to ask" in page


def test_until_they_are_entered_the_admin_is_asked_and_the_form_has_a_line_for_them(world):
    assert "Enter the contact details" in world.as_admin().get(reverse("privacy")).text
    assert 'id="no-contact"' in forms_of(world)
    assert "address, and whom to ask about data" in forms_of(world)


def test_only_the_officer_may_be_left_out(world):
    for name in ("address", "reach"):
        assert name in enter(world, **{name: " "}).context["form"].errors
    assert not Contact.objects.exists()
    enter(world)
    enter(world, officer="")
    assert "Data protection officer" not in forms_of(world)


def test_links_lead_an_admin_from_the_privacy_page_to_the_consent_forms(world):
    admin = world.as_admin()
    page = admin.get(reverse("privacy")).text
    assert "Consent forms" in page
    of_group = ("manage_group", "group_consent", "consent_forms")
    for step in (reverse("all_groups"), *(reverse(to, args=[world.group.pk]) for to in of_group)):
        assert f'href="{step}"' in page
        page = admin.get(step).text
