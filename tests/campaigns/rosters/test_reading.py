import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.errors import RefusedError
from campaigns.rosters import naming
from campaigns.rosters.reading.libraries import Place, read_libraries
from campaigns.rosters.reading.questions import AmbiguousError, Answers
from tests.campaigns.rosters.lists import (
    NAMES,
    REGISTER,
    ROWS,
    names_in,
    read,
    with_sheet_changed,
    workbook,
    zipped,
)

PLAIN = "\n".join(NAMES)
TURNED = "Kowalska Anna\nŻółć Łukasz\nNowak-Jeleńska Zofia"
COMMAS = TURNED.replace(" ", ", ")
SAME_PEOPLE = {
    **{each: REGISTER.encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-be", "cp1250")},
    **{f"delimiter {each!r}": REGISTER.replace(";", each) for each in (",", "\t", ", ", ";;")},
    **{f"line end {each!r}": REGISTER.replace("\n", each) for each in ("\r", "\r\n", "\n;;\n")},
    **{each: f"{each}\n{PLAIN}" for each in ("Imię i nazwisko", "UCZEŃ", "Name", "Pseudonim")},
    **{f"{each} turned": f"{each}\n{TURNED}" for each in ("Nazwisko i imię ucznia", "Uczeń")},
    "English": "First name,Last name\n" + PLAIN.replace(" ", ","),
    "name and surname": "Name;Surname\n" + PLAIN.replace(" ", ";"),
    "no header": PLAIN,
    "no header, turned": TURNED,
    "no header, columns": REGISTER.partition("\n")[2],
    "no header, a title": f"Lista uczniów klasy 3a\n\n{PLAIN}",
    "commas": COMMAS,
    "commas under a header": f"Nazwisko i imię\n{COMMAS}",
    "one comma": "Anna Kowalska\nŻółć, Łukasz\nZofia Nowak-Jeleńska",
    "capitals": REGISTER.upper(),
    "small letters": PLAIN.lower(),
    "NFD": unicodedata.normalize("NFD", REGISTER),
    "odd spaces": PLAIN.replace(" ", "\xa0\u200b ").replace("-", " - "),
    "numbered": "1. Anna Kowalska\n2)Łukasz Żółć\n• Zofia Nowak-Jeleńska",
    "numbered by Word": "1.\tAnna Kowalska\n2.\tŁukasz Żółć\n3.\tZofia Nowak-Jeleńska",
    "notes": "Anna Kowalska (astma)\nŁukasz Żółć 09301154321\nZofia Nowak-Jeleńska, Radom",
    "sep": "sep=;\r\n" + REGISTER,
    "titles": "Uczniowie;;\nRok 2025/26, semestr I\n\n" + REGISTER,
    "totals": REGISTER + ";Razem;3\n\nSporządziła:\n;Wiśniewska;Maria\n;.......",
    "header again": REGISTER.replace("\n3;", "\nLp.;Nazwisko;Imię;PESEL;Adres\n3;"),
    "captions": f"Szkoła Podstawowa nr 5\nWtorkowa ekipa\n\n{PLAIN}\nŁódź, 1.09.2025\nKoniec listy",
    "signed": f"Imię i nazwisko\n{PLAIN}\n\nMaria Wiśniewska\n(podpis)",
    "roles": "\n".join(f"{name};uczeń" for name in NAMES),
    "merged title": workbook(Lista=[["Lista"], [], *ROWS], merge="A1:E1"),
    "other sheets": workbook(Opis=[["Jak wypełnić"]], Stara=ROWS[:2], Nowa=ROWS, hidden=["Stara"]),
    "false size": with_sheet_changed(b'ref="A1:E4"', b'ref="A1:XFD1048576"'),
}


@pytest.mark.parametrize("form", SAME_PEOPLE)
def test_a_list_gives_the_same_people_however_it_is_kept(form):
    assert names_in(SAME_PEOPLE[form]) == NAMES


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2", "utf-16-le"])
def test_polish_letters_survive_an_unmarked_encoding(encoding):
    assert names_in("Łucja Dąbrowska\nJaś Kuźma".encode(encoding)) == [
        "Łucja Dąbrowska",
        "Jaś Kuźma",
    ]


def test_what_is_left_out_is_named_by_place_and_never_quoted():
    roster = read(REGISTER + "4;;;05210112345\n")
    assert roster.discarded == ["D (PESEL)", "E (Adres)"]
    assert roster.warnings == ["These lines hold no name and are left out: 5."]
    assert read(SAME_PEOPLE["no header, columns"]).discarded == ["A", "D", "E"]


@pytest.mark.parametrize(
    ("source", "topic", "answer", "names"),
    [
        ("Xiu Wang\nMinh Tran", "order", "surname-first", ["Wang Xiu", "Tran Minh"]),
        ("Jan Nowak\nLis Ewa", "order", "given-first", ["Jan Nowak", "Lis Ewa"]),
        (f"Imię i nazwisko\n{TURNED}", "order", "surname-first", NAMES),
        ("Imię;Nazwisko;Imię;Nazwisko\nJan;Lis;Ewa;Lis", "column", "A+B", ["Jan Lis"]),
        ("Uczeń;Pseudonim\nJan Lis;SMOK 7", "column", "B", ["SMOK 7"]),
        ("Jan;Radom\nEwa;Kielce", "column", "A", ["Jan", "Ewa"]),
        (workbook(A=ROWS[:2], B=ROWS), "sheet", "B", NAMES),
    ],
    ids=range(7),
)
def test_what_is_ambiguous_is_asked(source, topic, answer, names):
    with pytest.raises(AmbiguousError) as doubt:
        read(source)
    assert doubt.value.topic == topic
    assert answer in doubt.value.choices
    assert names_in(source, **{topic: answer}) == names


def test_shortened_names_stay_apart():
    people = read(
        "Nazwisko i imię\nKowalska Anna\nKozak Anna\nLis Jan\nLis Jan\nNowak Jeleńska Zofia\n"
        "Bąk-Wolska Ewa Maria\nVAN DIJK PIOTR\nOla"
    ).people
    assert naming.shortened(people) == [
        "Anna Kow.",
        "Anna Koz.",
        "Jan L.",
        "Jan L. (2)",
        "Zofia N.",
        "Ewa Maria B.",
        "Piotr D.",
        "Ola",
    ]


REFUSED = {
    "The list is empty": b" \r\n;;",
    "no names under it": "Imię;Nazwisko\n",
    "No names were found": "PESEL\n08241512345",
    "old Office file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "This is a PDF": b"%PDF-1.7",
    "Word document": zipped({"word/document.xml": ""}),
    "OpenDocument": zipped({"content.xml": ""}),
    "This kind of file": "<html><table><tr><td>Anna",
    "damaged": workbook(Lista=ROWS)[:-40],
    "is damaged": with_sheet_changed(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
    "Line 3 has garbled": REGISTER.replace("Łukasz", "Łukasz".encode().decode("cp1250", "replace")),
    "Line 2 is too long, or a quotation": REGISTER.replace("Kowalska", '"Kowalska'),
    "Line 1 names several": "Anna Kowalska, Jan Nowak",
    "names several people": "Ania, Bartek",
    "line 2 the name runs": "Nazwisko i imię,PESEL\nKowalska, Anna,08241512345",
    "than 2000 rows": "a" + "\x0c" * 100_000,
    "Line 5 begins a table": REGISTER + "Lp.;Imię;Nazwisko\n1;Jan;Lis",
    "larger than 2 MB": b"a" * 2_000_001,
    "more than 2000 rows": "Jan Lis\n" * 2001,
    "more than 100 columns": "a;" * 101,
    "10 MB unpacked": with_sheet_changed(b"<sheetData>", b"<sheetData>" + b" " * 10_000_000),
    "holds too much": with_sheet_changed(b"<sheetData>", b"<sheetData>" + b"<row/>" * 1_000_000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(RefusedError) as refusal:
        read(REFUSED[cause])
    assert cause in refusal.value.message


def test_libraries_keep_their_address_and_hours():
    listed = (
        "Wykaz filii\nLp.;Nazwa;Ulica;Miasto;Telefon;Godziny otwarcia\n"
        "1;Filia nr 2;Lipowa 1;Łódź;600100200;9–17\nRazem: 1"
    )
    directory = read_libraries(listed.encode("cp1250"), Answers())
    assert directory.places == [Place(3, "Filia nr 2", "Lipowa 1, Łódź", "9–17")]
    assert directory.discarded == ["E (Telefon)"]


PIECES = [*';,\t\n\r" .-(', "Imię", "Nazwisko", "Name", "Lp.", "Anna", "Lis", "1", "08241512345"]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_anything_is_read_or_refused_and_no_national_id_becomes_a_name(source):
    with suppress(RefusedError, AmbiguousError):
        people = read(source, order="given-first").people
        assert all(person.name and "08241512345" not in person.name for person in people)
        assert len(set(naming.shortened(people))) == len(people)


def test_a_name_with_something_else_in_its_cell_is_pointed_out():
    roster = read('Imię i nazwisko\n"Jan Lis\nna wózku"\n<b>Ewa</b> Lis\nOla Lis')
    assert roster.warnings == ["Check that these lines hold only a name: 2, 4."]
    assert names_in("Pseudonim\nOla 👩\u200d🔧") == ["Ola 👩\u200d🔧"]


def test_a_name_that_begins_like_a_total_is_kept():
    assert names_in("Nazwisko;Imię\nSuma;Zenobia\nSuma;1") == ["Zenobia Suma"]
    assert names_in("Pseudonim\nCount Dracula\nRazem") == ["Count Dracula"]
