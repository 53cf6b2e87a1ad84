"""The page on which a host says how carers and libraries can reach her."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.accounts.decorators import for_hosts
from campaigns.libraries.desk_forms import ContactForm
from campaigns.libraries.models import Contact
from campaigns.people.models import Staff


@for_hosts
def own_contact(request: HttpRequest, host: Staff) -> HttpResponse:
    contact = Contact.objects.filter(host=host).first() or Contact(host=host)
    form = ContactForm(request.POST or None, instance=contact)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("own_contact")
    return render(request, "libraries/own_contact.html", {"form": form})
