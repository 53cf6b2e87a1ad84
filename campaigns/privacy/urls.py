from django.urls import path

from campaigns.privacy.views import consent, organisation, rights

_PLAYER = "people/<int:player_id>/"
_STAFF = "organisation/privacy/staff/<int:staff_id>/"

urlpatterns = [
    path("privacy/", rights.notice, name="privacy_notice"),
    path("privacy/my-data/", rights.own_export, name="my_export"),
    path(f"{_PLAYER}privacy/", consent.person_privacy, name="person_privacy"),
    path(f"{_PLAYER}privacy/withdraw/", consent.withdraw_consent, name="withdraw_consent"),
    path(f"{_PLAYER}privacy/export/", rights.export_player, name="export_player"),
    path(f"{_PLAYER}privacy/erase/", rights.erase_player, name="erase_player"),
    path("groups/<int:group_id>/consent/", consent.group_consent, name="group_consent"),
    path("groups/<int:group_id>/consent/forms/", consent.consent_forms, name="consent_forms"),
    path("organisation/privacy/", organisation.privacy, name="privacy"),
    path("organisation/privacy/contact/", organisation.contact, name="privacy_contact"),
    path(
        "organisation/privacy/warnings/<int:expiry_id>/postpone/",
        organisation.postpone_expiry,
        name="postpone_expiry",
    ),
    path(_STAFF, rights.staff_privacy, name="staff_privacy"),
    path(f"{_STAFF}export/", rights.export_staff, name="export_staff"),
    path(f"{_STAFF}erase/", rights.erase_staff, name="erase_staff"),
]
