"""Making grants and their reports, and reading the papers."""

import io
import re
from datetime import date
from decimal import Decimal

import docx
from django.urls import reverse

from campaigns.evaluation.actions.grants import save_grant
from campaigns.evaluation.models import Grant, Result


def add_grant(organisation, groups=None, since=date(2025, 1, 1), until=date(2025, 12, 31)):
    """It plans 10 of every figure."""
    name = f"Project {organisation.grants.count() + 1}"
    grant = Grant(organisation=organisation, name=name, funder="Town", since=since, until=until)
    groups = organisation.groups.all() if groups is None else groups
    return save_grant(grant, groups, dict.fromkeys(Result.Figure.values, Decimal(10)))


def hidden_value(html, name):
    return re.search(rf'name="{name}" value="(\w+)"', html)[1]


def freeze(admin, grant, kind="final", **fields):
    address = reverse(f"{kind}_report", args=[grant.pk])
    seen = hidden_value(admin.post(address, fields).text, "seen")
    return admin.post(address, {"freeze": "", "seen": seen, **fields}, follow=True)


def tables_of(content):
    """Each table's rows, by its heading."""
    grids = {section.heading: section.grid for section in content.sections if section.grid}
    return {name: [*grid.rows, *filter(None, [grid.total])] for name, grid in grids.items()}


def achieved(content):
    """Of a grant from `add_grant`."""
    cells = [row[2] for row in tables_of(content)["Results"]]
    return dict(zip(Result.Figure.values, cells, strict=True))


def document(response):
    return docx.Document(io.BytesIO(response.content))


def rows_in(table):
    return [tuple(cell.text for cell in row.cells) for row in table.rows]


def text_in(paper):
    cells = [cell for table in paper.tables for row in rows_in(table) for cell in row]
    return "\n".join([*(each.text for each in paper.paragraphs), *cells])
