"""What the demo shows to carers and libraries. It is invented."""

from campaigns.libraries.models import Contact
from campaigns.people.models import Staff


def add_contact(host: Staff) -> None:
    Contact.objects.create(host=host, line=f"{host.name}, labirynt@example.org")
