"""A field for a number as people write it: "1 200", "12,5" or "12.5"."""

from decimal import Decimal
from typing import Any

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

_HOW_TO_WRITE = _("Write a number such as 1200 or 12.5, with two decimals at most.")


class NumberField(forms.DecimalField):
    """Takes text, since a browser's number input may drop the comma and send 12,5 as 125.

    "1,200" and "1.200" have three decimals, so they are refused and never guessed at.
    """

    default_error_messages = {"invalid": _HOW_TO_WRITE, "max_decimal_places": _HOW_TO_WRITE}

    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
        super().__init__(max_digits=9, decimal_places=2, widget=widget, **options)

    def prepare_value(self, value: Any) -> Any:
        """Shows a stored number without the zeros that the database adds to 12."""
        return number_format(f"{value.normalize():f}") if isinstance(value, Decimal) else value

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            value = "".join(value.split()).replace(",", ".")
        return super().to_python(value)
