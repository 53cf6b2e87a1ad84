"""A player's phone between meetings: drafts, no signal, and what the phone forgets."""

import re
import signal

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.accounts.actions.devices import replace_card
from campaigns.missions.models import Assignment
from campaigns.reports.models import Report
from campaigns.uploads.models import Upload
from tests.browser.older import age_scripts
from tests.browser.room import (
    PATIENCE,
    PHONE,
    REPORT_VIOLATIONS,
    button,
    follow,
    link,
    open_report,
    until,
)
from tests.campaigns.reports.weeks import judge
from tests.campaigns.uploads.samples import encoded, halves

pytestmark = pytest.mark.browser
PHOTO = {"name": "shelf.jpg", "mimeType": "image/jpeg", "buffer": encoded(halves())}
WAITING = "Your report is kept on this phone. It will be sent when there is a signal."
NOTHING = {"drafts": 0, "ticks": 0, "pages": []}
WHAT_IS_KEPT = """async () => {
  const { drafts } = await import("/static/js/week/drafts.js");
  const requests = await (await caches.open("labirynt-kept")).keys();
  const paths = requests.map(({ url }) => new URL(url).pathname);
  return {
    drafts: (await drafts.all()).length,
    ticks: Object.keys(localStorage).filter((key) => /-\\d+$/.test(key)).length,
    pages: paths.filter((path) => path.startsWith("/me/missions/")).sort(),
  };
}"""
STORED_PHOTO = """(asFile) => new Promise((resolve) => {
  indexedDB.open("labirynt").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("drafts", "readwrite");
    transaction.objectStore("drafts").openCursor().onsuccess = ({ target: { result: cursor } }) => {
      const field = cursor.value.fields.find(([name]) => name === "photo");
      const { bytes, name, type } = field[1];
      if (asFile) field[1] = new File([bytes], name, { type });
      cursor.update(cursor.value);
      transaction.oncomplete = () => resolve(bytes?.constructor.name);
    };
  };
})"""
"""Names what a waiting photo is stored as. `asFile` then stores it as release 0.1.0 did."""
STORED_FILES_UPLOAD_EMPTY = """
const stored = new WeakSet();
const { get } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "result");
Object.defineProperty(IDBRequest.prototype, "result", { get() {
  const result = get.call(this);
  for (const draft of [result].flat()) {
    for (const [, value] of draft?.fields ?? []) if (value instanceof File) stored.add(value);
  }
  return result;
} });
const { append } = FormData.prototype;
FormData.prototype.append = function (name, value) {
  append.call(this, name, stored.has(value) ? new File([], value.name) : value);
};
"""


@pytest.fixture
def week(room):
    room.world.close_first_meeting()
    return room.world


@pytest.fixture
def open_phone(week, room, relay, chromium, chromium_path, tmp_path):
    """On 127.0.0.1, which browsers trust, and with a profile: a private tab cannot install."""
    origin = f"http://127.0.0.1:{relay.port}"
    context = chromium.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=chromium_path,
        args=["--no-proxy-server", "--use-fake-device-for-media-stream"],
        permissions=["microphone"],
        base_url=origin,
        locale="en-GB",
        **PHONE,
    )
    context.set_default_timeout(PATIENCE)
    context.add_init_script(REPORT_VIOLATIONS)
    context.on("weberror", lambda report: room.browsers.errors.append(report.error.stack))
    for name, cookie in week.as_player().cookies.items():
        context.add_cookies([{"name": name, "value": cookie.value, "url": origin}])

    def open_phone():
        page = context.new_page()
        page.goto("/me/")
        return page

    yield open_phone
    context.close()


@pytest.fixture
def phone(open_phone):
    return ready_for_no_signal(open_phone())


def ready_for_no_signal(page):
    page.locator("body[data-kept-offline]").wait_for()
    # Not `controller`: a page that loads while the worker starts has none, though the next will.
    state = "navigator.serviceWorker.ready.then(({ active }) => active.state)"
    until(page, lambda: page.evaluate(state) == "activated")
    return page


def write_report(page, note="It was quiet."):
    open_report(page)
    page.get_by_text("Yes", exact=True).click()
    page.get_by_text("Lime Library").click()
    page.locator("[name=photo]").set_input_files(PHOTO)
    page.locator("[name=note]").fill(note)
    holds_note = """async (note) => {
      const { drafts } = await import("/static/js/week/drafts.js");
      return (await drafts.all()).some(({ fields }) => fields.flat().includes(note));
    }"""
    until(page, lambda: page.evaluate(holds_note, note))


def send_report(page):
    button(page, "Send the report").click()


def expect_one_report(page, note="It was quiet."):
    expect(page.get_by_text("Your report is sent.")).to_be_visible()
    report = Report.objects.get()
    assert (report.done, report.note, report.library.name) == (True, note, "Lime Library")
    assert list(Upload.objects.all()) == [report.photo]


@pytest.mark.long
def test_ticks_and_a_draft_with_its_photo_survive_a_closed_tab(phone, open_phone):
    phone.locator("[data-tick]").nth(1).check()
    write_report(phone)
    phone.close()
    phone = open_phone()
    expect(phone.locator("[data-tick]").nth(1)).to_be_checked()
    expect(phone.locator("[data-tick]:checked")).to_have_count(1)
    open_report(phone)
    expect(phone.locator("[name=note]")).to_have_value("It was quiet.")
    expect(phone.get_by_alt_text("The chosen photo")).to_have_js_property("naturalWidth", 128)
    phone.locator("[name=note]").fill("And warm.")
    send_report(phone)
    expect_one_report(phone, "And warm.")
    assert phone.evaluate(WHAT_IS_KEPT)["drafts"] == 0


def test_keeping_the_pages_asks_for_nothing_that_is_not_there(open_phone):
    phone, missing = open_phone(), []
    phone.context.on("response", lambda answer: answer.status == 404 and missing.append(answer.url))
    phone.reload()
    ready_for_no_signal(phone)
    assert missing == []


def test_with_no_signal_the_mission_opens_and_a_report_waits_to_be_sent_once(room, week, phone):
    mission = week.assignment()
    room.server.kill()
    # Chromium's own cache must not stand in for what the phone was told to keep.
    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")
    phone.goto(reverse("my_start"))
    expect(phone.locator(".mission-steps > li")).to_have_count(len(mission.card.steps))
    follow(link(phone, "Show this in the library"))
    assert phone.locator("#mission-code").inner_text().replace(" ", "") == mission.code
    expect(phone.locator(".qr")).to_be_visible()
    follow(link(phone, "Back to the mission"))
    follow(link(phone, "Your library"))
    expect(phone.get_by_text("Lipowa 1")).to_be_visible()
    follow(link(phone, "Mission"))
    write_report(phone)
    send_report(phone)
    expect(phone.get_by_text(WAITING)).to_be_visible()
    follow(link(phone, "Mission"))
    expect(phone.get_by_text(WAITING)).to_be_visible()
    revision = week.table.revision
    room.server.start()
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect_one_report(phone)
    expect(phone.get_by_text(WAITING)).to_be_hidden()
    assert week.table.revision == revision + 1


@pytest.mark.long
def test_the_mission_opens_when_the_signal_hangs_rather_than_fails(room, week, phone):
    code = week.assignment().code
    room.server.process.send_signal(signal.SIGSTOP)
    try:
        phone.goto(reverse("my_start"))
        follow(link(phone, "Show this in the library"))
        assert phone.locator("#mission-code").inner_text().replace(" ", "") == code
    finally:
        room.server.process.send_signal(signal.SIGCONT)


@pytest.mark.long
def test_an_old_browser_keeps_a_draft_and_sends_it_after_a_time_with_no_signal(open_phone, relay):
    first = open_phone()
    age_scripts(ready_for_no_signal(first))
    first.evaluate("navigator.serviceWorker.ready.then((worker) => worker.unregister())")
    first.close()
    phone = ready_for_no_signal(open_phone())
    script = phone.evaluate("navigator.serviceWorker.ready.then(({ active }) => active.scriptURL)")
    assert script.endswith("?classic")
    relay.cut()
    write_report(phone)
    phone.reload()
    expect(phone.locator("#report[data-ready] [name=note]")).to_have_value("It was quiet.")
    send_report(phone)
    expect(phone.get_by_text(WAITING)).to_be_visible()
    relay.mend()
    phone.goto("/me/")
    expect_one_report(phone)


@pytest.mark.long
@pytest.mark.parametrize("is_from_first_release", [False, True])
def test_safari_sends_the_photo_of_a_waiting_report(waiting_phone, relay, is_from_first_release):
    phone = waiting_phone
    assert phone.evaluate(STORED_PHOTO, is_from_first_release) == "ArrayBuffer"
    phone.add_init_script(STORED_FILES_UPLOAD_EMPTY)
    phone.reload()
    relay.mend()
    phone.goto("/me/")
    expect_one_report(phone)


@pytest.mark.long
def test_chromium_finds_the_app_installable(phone):
    tools = phone.context.new_cdp_session(phone)
    assert tools.send("Page.getAppManifest")["errors"] == []
    assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


@pytest.mark.long
def test_a_confirmation_ticks_every_step_as_the_player_watches(room, week, phone):
    phone.locator("[data-tick]").first.check()
    desk = room.open(week.as_desk())
    desk.goto(reverse("mission_code", args=[week.assignment().code]))
    desk.locator("[name=answer][value=done]").click()
    expect(phone.locator("#actions")).to_contain_text("The library has confirmed your mission.")
    expect(phone.locator("[data-tick]:checked")).to_have_count(len(week.assignment().card.steps))


@pytest.mark.long
def test_a_report_whose_answer_was_lost_is_saved_once(week, phone, relay):
    write_report(phone)
    revision = week.table.revision
    relay.loses_answers = True
    send_report(phone)
    expect(phone.get_by_text(WAITING)).to_be_visible()
    until(phone, Report.objects.exists)
    relay.mend()
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect_one_report(phone)
    assert week.table.revision == revision + 1


@pytest.mark.long
def test_the_worker_sends_a_report_after_the_page_is_closed(phone, relay):
    write_report(phone)
    relay.cut()
    send_report(phone)
    expect(phone.get_by_text(WAITING)).to_be_visible()
    origin = f"http://127.0.0.1:{relay.port}"
    phone.goto("about:blank")
    tools, registrations = phone.context.new_cdp_session(phone), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    until(phone, lambda: registrations)
    relay.mend()
    sync = {"origin": origin, "tag": "send-reports", "lastChance": False}
    sync["registrationId"] = registrations[0]["registrationId"]
    tools.send("ServiceWorker.dispatchSyncEvent", sync)
    until(phone, Report.objects.exists)
    phone.goto("/me/")
    expect_one_report(phone)


@pytest.mark.long
@pytest.mark.parametrize("reason", ["the report cannot change", "do not have this mission"])
def test_a_waiting_report_that_is_refused_is_shown_back(week, phone, relay, reason):
    write_report(phone)
    relay.cut()
    send_report(phone)
    expect(phone.get_by_text(WAITING)).to_be_visible()
    if "cannot change" in reason:
        week.assignment().reports.create(attempt=1, done=False)
        judge(week)
    else:
        Assignment.objects.filter(pk=week.assignment().pk).update(status="void")
    relay.mend()
    phone.goto("/me/")
    expect(phone.locator("[data-refused]")).to_contain_text(re.compile(f"{reason}.*It was quiet."))
    button(phone, "OK").click()
    expect(phone.locator("[data-refused]")).to_be_hidden()


@pytest.fixture
def waiting_phone(phone, relay):
    write_report(phone)
    relay.cut()
    send_report(phone)
    expect(phone.get_by_text(WAITING)).to_be_visible()
    return phone


@pytest.mark.long
def test_a_change_to_a_waiting_report_goes_with_it(waiting_phone, relay):
    phone = waiting_phone
    phone.get_by_text("Hard", exact=True).click()
    expect(phone.get_by_text(WAITING)).to_be_visible()
    relay.mend()
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect_one_report(phone)
    assert Report.objects.get().feeling == "hard"
    phone.locator("[name=note]").fill("And warm.")
    follow(link(phone, "Mission"))
    until(phone, lambda: Report.objects.get().note == "And warm.")


@pytest.mark.long
def test_another_players_card_first_sends_what_waits(week, waiting_phone, relay):
    phone = waiting_phone
    phone.goto("about:blank")
    relay.mend()
    phone.goto(reverse("card", args=[week.players[1].token]))
    follow(button(phone, "Enter the game"))
    assert Report.objects.get().assignment == week.assignment()


@pytest.mark.long
def test_a_replaced_card_says_that_the_waiting_report_was_not_sent(week, waiting_phone, relay):
    replace_card(week.players[0])
    relay.mend()
    waiting_phone.goto("/me/")
    expect(waiting_phone.get_by_text("Your last report was not sent.")).to_be_visible()


@pytest.fixture
def used_phone(phone):
    phone.locator("[data-tick]").first.check()
    write_report(phone)
    kept = phone.evaluate(WHAT_IS_KEPT)
    assert (kept["drafts"], kept["ticks"], len(kept["pages"])) == (1, 1, 3)
    return phone


@pytest.mark.long
def test_signing_out_clears_what_the_phone_kept(used_phone):
    used_phone.goto(reverse("my_settings"))
    used_phone.on("dialog", lambda question: question.accept())
    follow(button(used_phone, "Sign out on this phone"))
    assert used_phone.evaluate(WHAT_IS_KEPT) == NOTHING


@pytest.mark.long
def test_another_players_card_clears_what_the_phone_kept(week, used_phone):
    tab = used_phone.context.new_page()
    tab.goto(reverse("card", args=[week.players[1].token]))
    follow(button(tab, "Enter the game"))
    routes = ("my_desk_card", "my_report", "my_steps")
    theirs = [reverse(name, args=[week.assignment(2).pk]) for name in routes]
    assert ready_for_no_signal(tab).evaluate(WHAT_IS_KEPT) == {**NOTHING, "pages": theirs}
    expect(used_phone.locator("#report")).to_have_count(0)


@pytest.mark.long
def test_a_replaced_card_clears_what_the_phone_kept(week, used_phone):
    replace_card(week.players[0])
    used_phone.goto("/me/")
    expect(used_phone.get_by_role("heading", name="Scan your card")).to_be_visible()
    until(used_phone, lambda: used_phone.evaluate(WHAT_IS_KEPT) == NOTHING)


@pytest.mark.long
@pytest.mark.parametrize("stops_first", [True, False])
def test_a_voice_note_is_recorded_even_if_sent_while_recording(phone, stops_first):
    age_scripts(phone)
    open_report(phone)
    phone.get_by_text("Yes", exact=True).click()
    phone.get_by_text("Add a photo or a voice note").click()
    button(phone, "Record your voice").click()
    button(phone, "Recording. Tap to stop").wait_for()
    phone.wait_for_timeout(1500)
    if stops_first:
        button(phone, "Recording. Tap to stop").click()
        expect(phone.locator("audio[data-preview]")).to_be_visible()
    send_report(phone)
    expect(phone.get_by_text("Your report is sent.")).to_be_visible()
    until(phone, lambda: Report.objects.get().voice.status != "waiting")
    assert Report.objects.get().voice.status == "ready"


@pytest.mark.long
def test_the_form_works_on_an_origin_that_browsers_do_not_trust(room, week):
    phone = room.blank_phone(1)
    phone.goto("/me/")
    assert not phone.evaluate("isSecureContext")
    write_report(phone)
    phone.reload()
    expect(phone.get_by_alt_text("The chosen photo")).to_be_visible()
    expect(phone.locator("[data-record]")).to_be_hidden()
    phone.locator("[name=voice]").set_input_files({**PHOTO, "buffer": bytes(11 * 2**20)})
    expect(phone.get_by_text("This file is too large.")).to_be_visible()
    send_report(phone)
    expect_one_report(phone)
