import pytest
from django.test import Client

from campaigns.inbox.models import Message
from campaigns.reports.forms import VisitForm
from campaigns.reports.models import Report
from campaigns.uploads.models import Upload
from tests.campaigns.uploads.samples import amr, encoded, halves, png_header, sent

CONTENT = {"photo": encoded(halves()), "voice": amr()}


@pytest.mark.parametrize("kind", CONTENT)
def test_a_file_is_attached_kept_replaced_and_removed(world, page, kind):
    def attached_after(**answers):
        world.as_player().post(page, {"done": True, **answers})
        upload = getattr(Report.objects.get(), kind)
        in_the_thread = {message.voice for message in Message.objects.all()}
        assert set(Upload.objects.all()) == {upload, *in_the_thread} - {None}
        return upload

    first = attached_after(**{kind: sent(CONTENT[kind])})
    assert first.path.exists()
    assert attached_after(note="Only the words change.") == first
    assert attached_after(**{kind: sent(CONTENT[kind])}) not in (first, None)
    assert attached_after(**{f"remove_{kind}": "on"}) is None


@pytest.mark.parametrize("kind", CONTENT)
def test_a_damaged_file_is_refused_to_its_sender_and_the_earlier_one_stays(world, page, kind):
    phone = world.as_player()
    phone.post(page, {"done": True, kind: sent(CONTENT[kind])})
    good = Upload.objects.get()
    damaged = {"photo": encoded(halves(800, 600))[:2000], "voice": amr(0)}[kind]
    answers = {"done": True, kind: sent(damaged)}
    answer = phone.post(page, answers, headers={"Accept": "application/json"}).json()
    assert not answer["saved"]
    assert "We cannot open this file." in answer["problems"][0]
    assert getattr(Report.objects.get(), kind) == good
    assert good.path.exists()


def test_a_file_past_a_limit_is_refused_and_the_typed_text_kept(world, page):
    for kind, content, sentence in [
        ("photo", bytes(21 * 2**20), "The limit is 20 MB."),
        ("photo", png_header(9000, 9000), "The limit is 64 megapixels."),
        ("photo", b"not a photo", "We cannot open this file."),
        ("voice", bytes(11 * 2**20), "The limit is 10 MB."),
        ("voice", amr(190), "The limit is 3 minutes."),
    ]:
        answers = {"done": True, "note": "My long story", kind: sent(content)}
        text = world.as_player().post(page, answers).text
        assert sentence in text
        assert "My long story" in text
    assert (Report.objects.count(), Upload.objects.count()) == (0, 0)


def test_files_are_only_for_the_player_and_the_groups_hosts(world, page):
    world.as_player().post(page, {"done": True} | {k: sent(v) for k, v in CONTENT.items()})
    report = Report.objects.get()
    player, host = world.as_player(), world.as_host()
    others = [Client(), world.as_player(2), world.as_desk(), world.as_admin()]
    others.append(world.as_staff(world.add_host("Olga")))
    for kind, content_type in (("photo", "image/jpeg"), ("voice", "audio/mp4")):
        for reader, prefix in ((player, "/me"), (host, "")):
            address = f"{prefix}/reports/{report.pk}/{kind}/"
            assert reader.get(address)["Content-Type"] == content_type
            assert {other.get(address).status_code for other in others} <= {302, 404}
    assert player.get(f"/me/reports/{report.pk}/note/").status_code == 404


def test_without_ffmpeg_no_voice_note_is_offered_but_a_kept_one_can_go(world, page, monkeypatch):
    phone = world.as_player()
    phone.post(page, {"done": True, "voice": sent(CONTENT["voice"])})
    assert 'name="voice"' in phone.get(page).text
    monkeypatch.setattr(VisitForm, "takes_voice", False)
    shown = phone.get(page).text
    offered = {name: f'name="{name}"' in shown for name in ("photo", "voice", "remove_voice")}
    assert offered == {"photo": True, "voice": False, "remove_voice": True}
    assert "Add a photo</summary>" in shown
