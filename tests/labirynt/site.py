"""Every route, every kind of person, and something real at every address."""

import re
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.db import transaction
from django.test import Client, RequestFactory
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from campaigns.accounts import visitors
from campaigns.accounts.actions.desks import invite_desk
from campaigns.accounts.actions.staff import invite_again, invite_staff, set_roles
from campaigns.games.labyrinth.access import campaign_of
from campaigns.games.labyrinth.models import StoryText
from campaigns.people.models import Role
from campaigns.reminders.actions import sharing
from campaigns.tables.actions.screens import open_screen
from campaigns.uploads import actions as uploads
from rules.labyrinth.commands import FinishToday
from rules.labyrinth.state import StoryPart
from tests.campaigns.missions.writing import write
from tests.campaigns.uploads.samples import encoded, halves, sent
from tests.labirynt.people import routes
from tests.listed import furnish, listed
from tests.world import World


def page_routes(patterns=None, prefix=""):
    """Each route's name, and the names of its arguments."""
    found = {}
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        if route.startswith("api/"):
            continue
        if isinstance(each, URLResolver):
            found |= page_routes(each.url_patterns, route)
        else:
            assert each.name not in found
            found[each.name] = re.findall(r"<\w+:(\w+)>", route)
    return found


ROUTES = page_routes()


def ready_photo(world):
    return uploads.store(world.organisation, sent(encoded(halves())), "photo")


def browsers_of(world, other_host, foreign):
    set_roles(world.organisation, world.admin, [Role.Kind.ADMIN])
    return {
        "visitor": Client(),
        "player": world.as_player(1),
        "teammate": world.as_player(2),
        "desk": world.as_desk(),
        "wall": world.as_screen("wall"),
        "tablet": world.as_screen("tablet"),
        "host": world.as_host(),
        "other host": world.as_staff(other_host),
        "admin": world.as_admin(),
        "foreign staff": foreign.as_admin(),
        "foreign player": foreign.as_player(),
        "foreign desk": foreign.as_desk(),
    }


def choices_of(browser):
    request = RequestFactory().get("/", headers={"Cookie": cookie_header(browser)})
    chosen = {"purpose": "media", "others": "on"}
    if device := visitors.device_of(request):
        chosen |= {"device": device.pk, "enrolment": device.player.enrolments.get().pk}
    if (
        staff_id := browser.cookies.get(settings.SESSION_COOKIE_NAME)
        and browser.session[SESSION_KEY]
    ):
        chosen["organisation"] = Role.objects.filter(staff=staff_id)[0].organisation_id
    return chosen


def cookie_header(browser):
    return "; ".join(f"{name}={each.value}" for name, each in browser.cookies.items())


class Site:
    """A finished campaign and a running one, and something real for every argument."""

    def __init__(self, world):
        world.start()
        world.act(FinishToday())
        finished = campaign_of(world.group)
        world.start()
        world.close_first_meeting()
        other_host, foreign = world.add_host("Olga"), World()
        foreign.start()
        invite_again(other_host)
        invitation, assignment = invite_desk(world.library), world.assignment()
        furnished = furnish(world)
        part = next(iter(StoryPart))
        StoryText.objects.create(group=world.group, part=part, title="Ours", text="Ours")
        report = assignment.reports.create(attempt=1, done=True, photo=ready_photo(world))
        world.library.photos.create(place="desk", upload=ready_photo(world))
        own_mission = write(world.as_host())
        mission_set = world.organisation.mission_sets.create(
            name="Ours", author=world.host, shared=True
        )
        reminders = sharing.subscribe(world.enrolments[0], "carer", "carer@example.org", "en")
        sharing.set_digest(world.host, wanted=True)
        carer = sharing.share(world.enrolments[0])
        offer = invite_staff(world.organisation, "Ewa", foreign.admin.email, [Role.Kind.HOST])
        expiry = world.organisation.expiries.create(
            kind="audit", cutoff=timezone.now(), due_at=timezone.now()
        )
        browsers = browsers_of(world, other_host, foreign)
        # A POST that chooses nothing is a 404 for anyone, so each person chooses their own.
        self.choices = {who: choices_of(each) for who, each in browsers.items()}
        self.browsers = {
            who: (each, each.cookies.output(header="")) for who, each in browsers.items()
        }
        self.choices["host"]["device"] = self.choices["player"]["device"]
        self.usual = {
            "player_id": world.players[0].pk,
            "offer_id": offer.pk,
            "expiry_id": expiry.pk,
            "group_id": world.group.pk,
            "table_id": world.table.pk,
            "library_id": world.library.pk,
            "enrolment_id": world.enrolments[0].pk,
            "staff_id": world.host.pk,
            "desk_id": world.desk.pk,
            "invitation_id": invitation.pk,
            "token_id": world.host.api_tokens.create(name="R").pk,
            "assignment_id": assignment.pk,
            "mission_id": assignment.mission_id,
            "report_id": report.pk,
            "set_id": mission_set.pk,
            "date_id": world.group.dates.latest("starts_at").pk,
            "place": "desk",
            "code": assignment.code,
            "part": part.value,
            "seat": 1,
            "kind": "item",
            "surface": "host",
            **furnished,
        }
        self.special = {
            "card": {"token": world.players[0].token},
            "invitation": {"token": other_host.token},
            "desk_invitation": {"token": invitation.token},
            "screen_link": {"token": open_screen(finished, "wall").token},
            "first_account": {"token": f"0-{'a' * 26}"},
            "restore_backup": {"token": f"0-{'a' * 26}"},
            "edit_mission": {"mission_id": own_mission.pk},
            "stop_digest": {"token": world.host.digest.token},
            **routes("carer_week carer_absence carer_calendar", {"token": carer.token}),
            **routes("confirm_reminders stop_reminders", {"token": reminders.token}),
            **routes("report_file my_report_file", {"kind": "photo"}),
            "join": {"token": offer.token},
            "reset_password": {"token": other_host.password_resets.create().token},
            "guide": {"name": "rules"},
            "guide_image": {"name": "picture"},
            **routes("print_certificates my_certificate", {"table_id": finished.pk}),
        }
        for route, arguments in listed("SPECIAL").items():
            self.special[route] = {name: furnished[key] for name, key in arguments.items()}

    def address(self, name, **chosen):
        values = {**self.usual, **self.special.get(name, {}), **chosen}
        return reverse(name, kwargs={key: values[key] for key in ROUTES[name]})

    def ask(self, who, method, address):
        """Whatever the request does is rolled back, cookies included."""
        browser, cookies = self.browsers[who]
        browser.cookies.clear()
        browser.cookies.load(cookies)
        with transaction.atomic():
            body = urlencode(self.choices[who]) if method == "POST" else ""
            response = browser.generic(method, address, body, "application/x-www-form-urlencoded")
            transaction.set_rollback(True)
        return response
