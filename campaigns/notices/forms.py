"""Checks the subscription that a browser hands over."""

import base64

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.notices import services
from campaigns.notices.models import ENDPOINT_LENGTH

UNUSABLE = _("Notifications do not work in this browser. Try Chrome, Firefox, Safari or Edge.")


class BrowserForm(forms.Form):
    endpoint = forms.CharField(max_length=ENDPOINT_LENGTH)
    public_key = forms.RegexField(r"^[A-Za-z0-9_-]{87}\Z")
    auth_secret = forms.RegexField(r"^[A-Za-z0-9_-]{22}\Z")

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not services.is_known_service(endpoint):
            raise forms.ValidationError(UNUSABLE)
        return endpoint

    def clean_public_key(self) -> str:
        key: str = self.cleaned_data["public_key"]
        point = base64.urlsafe_b64decode(f"{key}=")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError as error:
            raise forms.ValidationError(UNUSABLE) from error
        return key
