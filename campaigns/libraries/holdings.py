"""What is held on a host here: the contact that she shows to carers and libraries."""

from django.utils.translation import gettext_lazy as _

from campaigns.libraries.models import Contact
from campaigns.people.models import Staff
from campaigns.people.personal_data import Column, Kept


class Contacts(Kept):
    """It belongs to her account and goes with that. It is shown only where she still hosts."""

    about, position = Staff, 65
    key, title = "contact", _("Contact for carers and libraries")
    model, link = Contact, "host"
    columns = (Column("line", _("Text")),)


HOLDINGS = (Contacts(),)
