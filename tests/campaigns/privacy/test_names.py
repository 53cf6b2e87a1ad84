import pytest

from campaigns.privacy.names import Finder


def blanked(text, name, *others, doubtful_too=False):
    return Finder([name], [], others).blanked(text, doubtful_too=doubtful_too)


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Ania", "ANIA ania Ani Anię Anią Aniu"),
        ("Agnieszka", "Agnieszki Agnieszce Agnieszkę Agnieszko"),
        ("Marta", "Marty Marcie Martą"),
        ("Maja", "Mai Maję Mają Maju"),
        ("Bartek", "Bartka Bartkowi Bartkiem Bartku"),
        ("Paweł", "Pawła Pawłem Pawle pawel Pawla"),
        ("Kacper", "Kacpra Kacprowi Kacprze"),
        ("Staś", "Stasia Stasiowi Stasiem Stasiu"),
        ("Jerzy", "Jerzego Jerzemu Jerzym"),
        ("Bruno", "Bruna Brunona Brunem"),
        ("Róża Kowalska-Nowak", "Róży roza Kowalskiej Kowalską Nowak"),
        ("Antoni Kowalski", "Antoniego Kowalskiemu Kowalskim"),
    ],
)
def test_a_name_is_found_in_every_case(name, forms):
    assert [blanked(form, name) for form in forms.split()] == ["[…]"] * len(forms.split())


def test_other_words_stay():
    text = "Ani razu? ani zadania, ale Anita 5 maja k."
    assert blanked(text, "Ania K.") == "[…] razu? ani zadania, ale Anita 5 maja k."
    assert blanked(text, "Ala") == blanked(text, "Maja") == blanked(text, "🙂") == text


def test_a_namesake_keeps_what_may_be_theirs():
    text = "Ania Kowalska, Anią Nowak, Kowalskiej i Ania."
    assert blanked(text, "Ania Kowalska", "Ania Nowak") == "[…], Anią Nowak, […] i Ania."
    assert blanked(text, "Ania", "Ania Nowak", doubtful_too=True) == (
        "[…] Kowalska, Anią Nowak, Kowalskiej i […]."
    )
    assert blanked("Ania K. i Ania N.", "Ania K.", "Ania N.") == "[…]. i Ania N."
