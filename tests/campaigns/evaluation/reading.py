"""Reading what the admin is shown or handed."""

import csv
import io
import re
import zipfile
from html import unescape

from campaigns.evaluation.actions import exports as actions


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def tiles(html):
    """Each figure's links, as (address, number)."""
    return {
        key: [
            (unescape(address), float(number.replace(",", "")))
            for address, number in re.findall(
                r'class="term" href="([^"]+)".*?<b>([\d,.]+)</b>', tile
            )
        ]
        for key, tile in re.findall(r'(?s)id="figure-(\w+)"(.*?)</section>', html)
    }


def figures(client, **filters):
    """Each figure's numerator and denominator."""
    found = tiles(client.get("/evaluation/", filters).text)
    return {key: (links[0][1], links[-1][1]) for key, links in found.items()}


def table_rows(html, section=None):
    if section:
        html = re.search(rf'(?s)id="{section}"(.*?)</section>', html)[1]
    body = html.partition("<tbody>")[2]
    return [
        [words(cell) for cell in re.findall(r"(?s)<t[hd][^>]*>(.*?)</t[hd]>", row)]
        for row in re.findall(r"(?s)<tr>(.*?)</tr>", body)
    ]


def report_lines(html):
    return dict(re.findall(r'id="line-([\w-]+)".*?<strong>(.*?)</strong>', html))


def built_zip(organisation, **order):
    export = organisation.exports.create(**{"dialect": "standard", **order})
    actions.build_zip(export)
    return zipfile.ZipFile(actions.zip_path(export))


def csv_tables(archive, delimiter=","):
    def rows(name):
        text = archive.read(name).decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text), delimiter=delimiter))

    return {
        name.removesuffix(".csv"): rows(name)
        for name in archive.namelist()
        if name.endswith(".csv")
    }
