"""What this app's routes do with personal data."""

from django.utils.translation import gettext_lazy as _

from campaigns.oversight.uses import EXPORTED, Use, each_of, register

register(
    {"paper": _("The poster and the state sheet")},
    each_of(Use("paper", EXPORTED, None), "paper_poster paper_tiled_poster paper_state"),
)
