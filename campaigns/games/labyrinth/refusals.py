"""A sentence for each way in which the rules refuse a command."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "host_only": _("Only the host can do that."),
    "not_your_mage": _("You can only decide for your own mage."),
    "not_your_move": _("It is not this mage's move now."),
    "not_now": _("That cannot be done at this point in the game."),
    "game_over": _("The game is over."),
    "no_such_mage": _("That mage is not in the game."),
    "no_such_field": _("The board has no such field."),
    "no_mission_left": _("No mission is left to draw. Choose one under “Make a correction”."),
    "too_few_together": _("Tick at least two players."),
    "no_such_mission": _("That mission is not in the catalogue."),
    "item_not_held": _("The mage does not have that item."),
    "wrong_shape": _("The tile does not have that shape."),
    "field_taken": _("That field is not free."),
    "reserved_start": _("That field is another mage's start."),
    "not_connected": _("The tile must meet an open end of the path."),
    "blocks_route": _("That tile would close a mage's last route."),
    "nobody_present": _("Mark at least one player as here."),
    "verdicts_incomplete": _("Each player who is here with a mission needs one verdict."),
    "no_verdict_yet": _("This player has no verdict at this meeting."),
    "no_tile_there": _("There is no corridor tile on that field."),
    "count_out_of_range": _("Give a number from 0 to 99."),
    "no_change": _("That is how it already is."),
    "not_in_deck": _("That item is not in this campaign's deck."),
    "cannot_hold": _("The mage has no room for another item."),
    "amount_out_of_range": _("Each number must be from 1 to 12."),
}
