import ast
import gettext
import re
import shutil
from datetime import UTC, datetime
from typing import NamedTuple

import pytest
import time_machine
from django.template import Context, Template
from django.test import Client
from django.urls import reverse
from django.utils import translation

from labirynt.locale.update import CATALOGUE, ROOT, SOURCES, update

PO = ROOT / "labirynt" / CATALOGUE
MO = PO.with_suffix(".mo")
PLACEHOLDER_OR_TAG = re.compile(r"%\(\w+\)[a-z]|%[sd%]|\{\w*\}|<[^>]+>|&\w+;")
GENDERED = re.compile(
    r"\w+(łeś|łaś|łbyś|łabyś|liście|łyście|łam)\b|\b(powinieneś|powinnaś|gotowy|gotowa|pani?)\b"
    r"|\w/-?\w|\w\(\w+\)",
    re.IGNORECASE,
)
STILTED = re.compile(
    r"\bos[oó]b\w* (z biblioteki|w bibliotece|grając|administruj|odwiedzając)"
    r"|usprawiedliw|\bwykonano\b|paraf[kc]|\bpersonel|stanowisk",
    re.IGNORECASE,
)


class Message(NamedTuple):
    context: str
    english: str
    plural: str
    polish: list[str]
    is_fuzzy: bool


def read(path):
    """The messages of a .po file, without its header."""
    messages = []
    for block in path.read_text("utf-8").split("\n\n")[1:]:
        fields = {
            keyword: "".join(map(ast.literal_eval, lines.splitlines()))
            for keyword, lines in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.MULTILINE)
        }
        messages.append(
            Message(
                fields.get("msgctxt", ""),
                fields["msgid"],
                fields.get("msgid_plural", ""),
                [text for keyword, text in fields.items() if keyword.startswith("msgstr")],
                bool(re.search(r"^#,.*fuzzy", block, re.MULTILINE)),
            )
        )
    return messages


MESSAGES = read(PO)


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    """A copy of the catalogue, after `make messages`."""
    if not shutil.which("xgettext"):
        pytest.skip("xgettext is missing: install gettext")
    copy = tmp_path_factory.mktemp("locale") / PO.name
    shutil.copy(PO, copy)
    update(copy)
    return copy


def test_every_message_in_the_source_is_translated(updated):
    extracted = read(updated)
    assert {"I need a break", "Lay the tile"} <= {each.english for each in extracted}
    assert [each.english for each in extracted if each.is_fuzzy or not all(each.polish)] == []


def lines_with_messages_in_f_strings(source):
    return [
        call.lineno
        for text in ast.walk(ast.parse(source))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and re.fullmatch(r"_|.*gettext(_lazy|_noop)?", ast.unparse(call.func))
    ]


def test_no_message_is_inside_an_f_string_where_extraction_misses_it():
    assert lines_with_messages_in_f_strings("f\"{_('Saved.')}\"") == [1]
    assert [
        f"{path.relative_to(ROOT)}:{line}"
        for folder in SOURCES
        for path in (ROOT / folder).rglob("*.py")
        for line in lines_with_messages_in_f_strings(path.read_text("utf-8"))
    ] == []


def test_updating_again_changes_nothing(updated):
    files = (updated, updated.with_suffix(".mo"))
    before = [file.read_bytes() for file in files]
    update(updated)
    assert [file.read_bytes() for file in files] == before


def test_the_catalogue_holds_no_dates_names_or_paths(updated):
    for path in (PO, updated):
        assert (
            re.findall(r"-Date:|Last-Translator|Language-Team|\n#: ", path.read_text("utf-8")) == []
        )


def test_placeholders_and_markup_match():
    assert [
        polish
        for each in MESSAGES
        for polish in each.polish
        if sorted(PLACEHOLDER_OR_TAG.findall(polish))
        != sorted(PLACEHOLDER_OR_TAG.findall(each.plural or each.english))
    ] == []


def test_the_compiled_catalogue_equals_its_source():
    expected = {}
    for each in MESSAGES:
        key = f"{each.context}\x04{each.english}" if each.context else each.english
        for form, polish in enumerate(each.polish):
            expected[(key, form) if each.plural else key] = polish
    with MO.open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    del compiled[""]
    assert compiled == expected


def test_nobody_s_gender_is_assumed():
    assert [text for each in MESSAGES for text in each.polish if GENDERED.search(text)] == []


@pytest.mark.parametrize("text", ["Wygrałeś", "Czy byłaś tu?", "zrobił/a", "gotów/-a", "był(a)"])
def test_the_gender_check_knows_a_gendered_form(text):
    assert GENDERED.search(text)


def test_no_message_sounds_like_an_office_or_a_school():
    assert [text for each in MESSAGES for text in each.polish if STILTED.search(text)] == []


@pytest.mark.parametrize(
    "text", ["Osoba z biblioteki", "dla osób grających", "Usprawiedliwiono", "Nie wykonano"]
)
def test_the_wording_check_knows_a_stilted_phrase(text):
    assert STILTED.search(text)


def test_a_verdict_is_never_called_a_school_mark():
    verdicts = [each for each in MESSAGES if re.search("verdict|judged", each.english, re.I)]
    assert verdicts
    assert [text for each in verdicts for text in each.polish if "ocen" in text.lower()] == []


def test_every_plural_has_four_forms():
    assert {len(each.polish) for each in MESSAGES if each.plural} == {4}


@pytest.mark.parametrize(
    ("count", "tiles", "moves"),
    [
        (0, "0 płytek", "Zostało 0 ruchów"),
        (1, "1 płytka", "Został 1 ruch"),
        (2, "2 płytki", "Zostały 2 ruchy"),
        (5, "5 płytek", "Zostało 5 ruchów"),
        (12, "12 płytek", "Zostało 12 ruchów"),
        (22, "22 płytki", "Zostały 22 ruchy"),
    ],
)
def test_nouns_and_verbs_agree_with_the_number(count, tiles, moves):
    def counted(one, many):
        return translation.ngettext(one, many, count) % {"count": count}

    with translation.override("pl"):
        assert counted("%(count)s tile", "%(count)s tiles") == tiles
        assert counted("%(count)s move left", "%(count)s moves left") == moves


def in_polish(source, moment):
    with translation.override("pl"):
        return Template(source).render(Context({"moment": moment}))


@time_machine.travel(datetime(2027, 1, 2, tzinfo=UTC))
def test_a_meeting_has_a_lower_case_weekday_and_an_inflected_month():
    week = [datetime(2027, 1, day, 15, 30, tzinfo=UTC) for day in range(4, 11)]
    assert [in_polish("{{ moment|when }}", moment) for moment in week] == [
        "poniedziałek, 4 stycznia, 16:30",
        "wtorek, 5 stycznia, 16:30",
        "środa, 6 stycznia, 16:30",
        "czwartek, 7 stycznia, 16:30",
        "piątek, 8 stycznia, 16:30",
        "sobota, 9 stycznia, 16:30",
        "niedziela, 10 stycznia, 16:30",
    ]


def test_a_comma_parts_the_year_from_the_hour():
    moment = datetime(2027, 9, 7, 14, 30, tzinfo=UTC)
    assert in_polish("{{ moment }}", moment) == "7 września 2027, 16:30"


LANGUAGE_CASES = pytest.mark.parametrize(
    ("chosen", "browser", "language"),
    [
        ("pl", "en-GB,en;q=0.9", "pl"),
        ("en", "pl-PL,pl;q=0.9", "en"),
        ("", "pl-PL,pl;q=0.9,en;q=0.8", "pl"),
        ("", "de,pl;q=0.5", "pl"),
        ("", "de", "en"),
        ("", "", "en"),
    ],
)


def page(client, name, browser):
    return client.get(reverse(name), headers={"Accept-Language": browser}).content.decode()


@LANGUAGE_CASES
def test_a_player_reads_their_choice_else_the_browser_s(world, chosen, browser, language):
    world.players[0].language = chosen
    world.players[0].save()
    html = page(world.as_player(), "my_help", browser)
    assert f'lang="{language}"' in re.search("<html[^>]*>", html)[0]
    assert {"pl": "Jak grać", "en": "How to play"}[language] in html


@LANGUAGE_CASES
def test_a_host_reads_their_choice_else_the_browser_s(world, chosen, browser, language):
    world.host.language = chosen
    world.host.save()
    html = page(world.as_host(), "account", browser)
    assert {"pl": "Zmień hasło", "en": "Change your password"}[language] in html


@LANGUAGE_CASES
def test_a_visitor_reads_their_choice_else_the_browser_s(world, chosen, browser, language):
    client = Client()
    if chosen:
        client.post(reverse("set_language"), {"language": chosen})
    html = page(client, "sign_in", browser)
    assert {"pl": "Zaloguj się", "en": "Sign in"}[language] in html


def test_no_preposition_depends_on_a_number():
    """Polish says "z 99" but "ze 100", so "z" may stand only before a number that stays small."""
    small = ("In the Chamber", "Crystals", "Flags", "team with", "Reports", "Confirmed", "Question")
    unbounded = [message for message in MESSAGES if not message.english.startswith(small)]
    texts = [text for message in unbounded for text in message.polish]
    assert [text for text in texts if re.search(r"\b[Zz] (<\w+>)?%\(", text)] == []
