import pytest

from campaigns.privacy.names import Finder, parse_name


def finder(*names):
    return Finder(*(map(parse_name, each) for each in names))


def blanked(text, name, *others, doubtful_too=False):
    return finder([name], [], others).blanked(text, doubtful_too=doubtful_too)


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
    assert blanked(text, "Ania", "Ania Nowak", doubtful_too=True) == ("[…], Anią Nowak, […] i […].")
    assert blanked("Ania K. i Ania N.", "Ania K.", "Ania N.") == "[…]. i Ania N."


@pytest.mark.parametrize(
    ("erased", "stays", "text", "left"),
    [
        ("Kuba N. (2)", "Kuba N.", "Kuba N. (2) i Kuba N. grają", "[…] i Kuba N. grają"),
        ("Kuba N.", "Kuba N. (2)", "Kuba N. (2) i Kuba N. grają", "Kuba N. (2) i […]. grają"),
        ("Kuba N. (2)", "Kuba N.", "z Kubą N.(2), Kubie (2)", "z […], […]"),
        ("Kuba N.", "Kuba N. (2)", "Kuba N. (2 razy)", "[…]. (2 razy)"),
        ("Kuba N. (2)", "Kuba N. (3)", "Kuba N. (3), Kuba N. (2)", "Kuba N. (3), […]"),
        ("Ola (100)", "Ola", "Ola (100) ma 100 i (100)", "[…] ma 100 i (100)"),
        ("Kuba #2", "Kuba", "Kuba #2 i Kuba", "[…] i Kuba"),
        ("Ola", "Ola/Alex", "Ola / Alex", "Ola / Alex"),
        ("Ola K.", "Ania K.", "Ania K. Ola też", "Ania K. […] też"),
    ],
)
def test_players_are_told_apart_by_all_that_their_names_hold(erased, stays, text, left):
    assert blanked(text, erased, stays) == left


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Łucja Ż.", "Z Łucją i Łucja z Olą", "Z […] i […] z Olą"),
        ("Łucja Ż.", "Łucja Ż. i Lucja Z, łucja ż też", "[…]. i […], […] też"),
        ("Łucja Ż.", "ŁUCJA Z OLĄ", "[…] Z OLĄ"),
        ("Ola W.", "Ola w bibliotece", "[…] w bibliotece"),
        ("Jan I.", "Jan i Ola", "[…] i Ola"),
        ("Ola Nie.", "Ola nie chce, nie. Ola Nie. tak", "[…] nie chce, nie. […]. tak"),
        ("Jan Pod.", "Pod oknem Jan pod lampą", "Pod oknem […] pod lampą"),
    ],
)
def test_a_word_that_looks_like_an_initial_stays(name, text, left):
    assert blanked(text, name) == left


def test_a_word_is_not_taken_for_a_namesakes_initial():
    assert finder(["Ola K."], [], ["Ola W."]).doubts("Ola w bibliotece") == [True]


def test_an_address_with_an_initial_is_found():
    assert finder([], ["jan.w@example.org"], []).doubts("Pisz: jan.w@example.org") == [False]


@pytest.mark.parametrize("text", ["Kuba N. 2 wyszedł.", "Kuba N. 2 razy", "Kuba 2", "Kuba N. #2"])
def test_a_number_without_brackets_may_mean_either_namesake(text):
    assert finder(["Kuba N."], [], ["Kuba N. (2)"]).doubts(text) == [True]
    assert finder(["Kuba N. (2)"], [], ["Kuba N."]).doubts(text) == [True]


def test_a_number_without_brackets_goes_with_the_name_that_has_it():
    assert blanked("Kuba N. 2 wyszedł.", "Kuba N. (2)") == "[…] wyszedł."
    assert blanked("Kuba N. 2, Kuba N. 3", "Kuba N. (2)", "Kuba N. (3)") == "[…], Kuba N. 3"


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Anna Kowalska reads", "[…] reads"),
        ("z Anną Kowalską", "z […]"),
        ("Anna kupuje", "[…] kupuje"),
        ("Jest Anna. Kiedy?", "Jest […]. Kiedy?"),
        ("Anna Nowak", "[…] Nowak"),
    ],
)
def test_an_initial_is_found_written_out(text, left):
    assert blanked(text, "Anna K.") == left


@pytest.mark.parametrize("name", ["Zosia", "Zosia (2)", "Zosia K."])
def test_a_surname_that_was_never_stored_goes_throughout_the_text(name):
    text = "Pani Kowalska dzwoni.\nMama Zosi Kowalskiej-Nowak, Kowalska Zosia i Nowak."
    assert blanked(text, name) == "Pani […] dzwoni.\nMama […], […] […] i […]."


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Kowalska Zosia czyta", "[…] […] czyta"),
        ("Wczoraj Zosia czytała", "Wczoraj […] czytała"),
        ("Zosia Bartek Ola", "[…] Bartek Ola"),
        ("Jest Zosia. Potem Zosia, Sowy i Zosia\nLisy", "Jest […]. Potem […], Sowy i […]\nLisy"),
        ("Zosia NIE chce", "[…] NIE chce"),
        ("Zosia Lis i lis", "[…] i lis"),
        ("Zosia Nowak i Marta Nowak", "[…] i Marta Nowak"),
    ],
)
def test_only_a_surname_goes_with_a_given_name(text, left):
    assert blanked(text, "Zosia", "Bartek", "Marta Nowak") == left


def test_a_surname_is_as_doubtful_as_its_given_name_unless_it_was_typed():
    text = "Zosia Kowalska i pani Kowalska"
    assert blanked(text, "Zosia", "Zosia") == text
    typed = finder(["Zosia", "Kowalska"], [], ["Zosia"])
    assert typed.blanked(text, doubtful_too=False) == "Zosia […] i pani […]"
