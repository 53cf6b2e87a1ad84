"""What a new installation's first user does, with nothing but the pages."""

from urllib.parse import urlsplit

from django.utils import timezone

from tests.browser.room import button, follow


def make_first_account(host, first_link, organisation):
    host.goto(urlsplit(first_link).path)
    host.locator("[name=organisation]").fill(organisation)
    host.locator("[name=name]").fill("Marta")
    host.locator("[name=email]").fill("marta@example.org")
    host.locator("[name=password]").fill("correct horse battery")
    follow(button(host, "Make the account"))


def make_group(host, name, players):
    """Gives the checklist's address, and the links on the players' printed cards."""
    host.get_by_label("Group name").fill(name)
    follow(button(host, "Create the group"))
    checklist = host.url
    host.locator("[name=names]").fill("\n".join(players))
    follow(button(host, "Add the players"))
    host.get_by_label("Name of the new library").fill("Lime Library")
    follow(button(host, "Save the library"))
    host.locator("[name=first_day]").fill(timezone.localdate().isoformat())
    host.locator("[name=at]").fill("23:59")
    host.locator("[name=minutes]").fill("")
    follow(button(host, "Save the dates"))
    follow(button(host, "Print the players' cards"))
    cards = [card.get_attribute("data-link") for card in host.locator("[data-link]").all()]
    return checklist, cards
