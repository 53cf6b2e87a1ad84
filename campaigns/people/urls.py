from django.urls import path
from django.views.i18n import set_language

from campaigns.people.views import account, entry, organisation

urlpatterns = [
    path("language/", set_language, name="set_language"),
    path("sign-out/", entry.sign_out, name="sign_out"),
    path("first-account/<slug:token>/", entry.first_account, name="first_account"),
    # Printed QR codes hold the next two addresses: they must never change.
    path("c/<slug:token>/", entry.card, name="card"),
    path("d/<slug:token>/", entry.desk_invitation, name="desk_invitation"),
    path("desk/enrol/", entry.desk_code, name="desk_code"),
    path("me/sign-out/", entry.player_sign_out, name="player_sign_out"),
    path("account/", account.account, name="account"),
    path("account/tokens/", account.api_tokens, name="api_tokens"),
    path(
        "account/tokens/<int:token_id>/revoke/", account.revoke_api_token, name="revoke_api_token"
    ),
    path("staff/", organisation.staff_list, name="organisation"),
    path("staff/<int:staff_id>/", organisation.staff_member, name="staff_member"),
    path("staff/<int:staff_id>/invite/", organisation.invite_again, name="invite_again"),
    path("staff/offers/<int:offer_id>/", organisation.role_offer, name="role_offer"),
]
