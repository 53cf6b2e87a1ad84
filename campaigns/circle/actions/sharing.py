"""Choosing what the group may see of a mission."""

from django.utils.translation import gettext as _

from campaigns.circle.models import SENTENCE_LENGTH, Circle, Share
from campaigns.circle.parts import Round
from campaigns.core.errors import RefusedError
from campaigns.reports.evidence import Evidence
from campaigns.tables.refusals import malformed_refusal, stale_refusal

NOTHING = "nothing"


def choose_share(evidence: Evidence, kind: str, sentence: str = "") -> None:
    """Replaces the choice. What was on the wall comes off it, until the host has seen the new one.

    The caller holds the table's lock, and refreshes its screens.
    """
    if kind not in (NOTHING, *Share.Kind.values):
        raise malformed_refusal()
    wanted = {
        "kind": kind,
        "sentence": _checked(sentence) if kind == Share.Kind.SENTENCE else "",
        "photo_id": _photo_id(evidence) if kind == Share.Kind.PHOTO else None,
    }
    whose = {"assignment": evidence.assignment, "attempt": evidence.attempt}
    if Share.objects.filter(**whose, **wanted).exists():
        return
    Share.objects.filter(**whose).delete()
    Circle.objects.filter(on_show=evidence.assignment, shown_in=Round.SHARING).update(on_show=None)
    if kind != NOTHING:
        Share.objects.create(**whose, **wanted)


def _checked(sentence: str) -> str:
    sentence = " ".join(sentence.replace("\0", "").split())
    if not 0 < len(sentence) <= SENTENCE_LENGTH:
        message = _("Write one short sentence, of up to %(most)d characters.")
        raise RefusedError("bad_sentence", message % {"most": SENTENCE_LENGTH}, status=400)
    return sentence


def _photo_id(evidence: Evidence) -> int:
    if not (evidence.report and evidence.report.photo_id):
        raise stale_refusal()
    return evidence.report.photo_id
