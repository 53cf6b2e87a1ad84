"""Dates as Poles write them, where Django's own Polish differs."""

from django.utils.translation import gettext_noop

DATETIME_FORMAT = "j E Y, H:i"
SHORT_DATE_FORMAT = "d.m.Y"

# Django capitalises these, which is wrong in Polish. Naming them lets our catalogue overrule it.
WEEKDAYS = (
    gettext_noop("Monday"),
    gettext_noop("Tuesday"),
    gettext_noop("Wednesday"),
    gettext_noop("Thursday"),
    gettext_noop("Friday"),
    gettext_noop("Saturday"),
    gettext_noop("Sunday"),
)
