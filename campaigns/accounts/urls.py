from django.urls import path

from campaigns.accounts.views import admin, devices, entry, factors

urlpatterns = [
    path("sign-in/", entry.sign_in, name="sign_in"),
    path("sign-in/code/", entry.second_step, name="second_step"),
    path("sign-in/forgotten/", entry.forgotten_password, name="forgotten_password"),
    path("invitation/<slug:token>/", entry.invitation, name="invitation"),
    path("reset/<slug:token>/", entry.reset_password, name="reset_password"),
    path("account/password/", entry.password, name="password"),
    path("account/two-step/", factors.second_factor, name="second_factor"),
    path("account/two-step/set-up/", factors.set_up, name="second_factor_set_up"),
    path("account/devices/", devices.staff_devices, name="staff_devices"),
    path("code/", devices.player_code, name="player_code"),
    path("me/devices/", devices.my_devices, name="my_devices"),
    path("players/<int:enrolment_id>/devices/", devices.player_devices, name="player_devices"),
    path("players/<int:enrolment_id>/code/", devices.new_player_code, name="new_player_code"),
    path("staff/sign-in-policy/", admin.sign_in_policy, name="sign_in_policy"),
    path("staff/<int:staff_id>/sign-in/", admin.colleague_sign_in, name="colleague_sign_in"),
    path("staff/<int:staff_id>/sign-out/", admin.sign_colleague_out, name="sign_colleague_out"),
    path("staff/<int:staff_id>/two-step/", admin.clear_second_factor, name="clear_second_factor"),
    path("staff/<int:staff_id>/mail/", admin.mail_invitation, name="mail_invitation"),
]
