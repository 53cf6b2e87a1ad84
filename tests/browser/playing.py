"""Does on a page what a bot would decide, with the taps that a person would make."""

import msgspec

from rules.labyrinth import commands
from tests.browser.room import button, chosen_place, press


def carry_out(page, command):
    """Gives the table's revision afterwards."""
    match command:
        case commands.TakeAttendance():
            return press(button(page, "Confirm attendance"))
        case commands.Judge():
            if page.locator("#step-sharing_round").count():
                press(button(page, "Skip"))
                page.mouse.move(0, 0)
            return press(button(page, "Accept all"))
        case commands.Lay():
            return _lay(page, command)
        case commands.UseRing() | commands.UseGauntlet() | commands.FreeGauntlet():
            picker = _reveal(page.locator(f"#pick-{command.type_name()}-{command.seat}"))
            tap_field(page, command.field)
            return press(picker.locator("[data-needs-place]"))
        case commands.EndMoves():
            command = command.as_offered()
    offer = msgspec.json.encode(command).decode()
    return press(_reveal(page.locator(f"button[name=offer][value$='{offer}']").first))


def tap_field(page, field):
    page.locator(f"[data-field={field}]").click()


def _lay(page, command):
    picker = page.locator("#pick-lay")
    for _tap in range(4):
        # The first tap chooses the field, and each further one turns the tile.
        tap_field(page, command.field)
        if chosen_place(picker) == (command.field, command.openings):
            return press(button(picker, "Lay the tile"))
    raise AssertionError(f"No number of taps gives {command}")


def _reveal(control):
    control.wait_for(state="attached")
    folded = control.locator("xpath=ancestor::details[not(@open)]/summary")
    while folded.count():
        folded.first.click()
    return control
