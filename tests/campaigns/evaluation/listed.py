from campaigns.evaluation.actions import build_zip
from tests.api import callers
from tests.labirynt.people import ADMIN, ADMINS

PAGES = {"exports": ADMINS, "download_zip": ADMIN}
ENDPOINTS = {
    ("GET", "exports/"): (callers.ADMINS, {200}, None),
    ("POST", "exports/"): (callers.ADMINS, {202}, {"dialect": "standard", "identified": False}),
    ("GET", "exports/{export_id}/"): ({"admin"}, {200}, None),
    ("GET", "exports/{export_id}/file/"): ({"admin"}, {200}, None),
    ("POST", "csv/"): (callers.ADMINS, {200}, {"dialect": "standard", "dataset": "attendance"}),
}
NOT_TYPED = {"evaluation.Export": "dataset"}
UNAUDITED = {"api/v1/exports/<int:export_id>/": "holds no personal data"}
DOWNLOADS = {"download_zip": "zip"}


def furnish(world):
    export = world.organisation.exports.create(dialect="standard")
    build_zip(export)
    return {"export_id": export.pk}
