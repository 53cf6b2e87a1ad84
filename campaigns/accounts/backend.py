"""Whom a session stands for, on pages and sockets alike."""

from django.contrib.auth.backends import ModelBackend

from campaigns.accounts import access
from campaigns.people.models import Staff


class StaffBackend(ModelBackend):
    def get_user(self, user_id: int) -> Staff | None:
        """Nobody, while a required second factor is missing: only its set-up page looks further."""
        owing = access.owing_second_factor().filter(pk=user_id)
        return Staff.objects.filter(pk=user_id).exclude(pk__in=owing).first()
