"""Chooses a picture for a step that names none, from the step's own words."""

import re

LANGUAGES = ("en", "pl")
PLAIN_PICTURE = "star"
"""It claims nothing, for a step in which no word is known."""

# A picture's key, then the beginnings of English and of Polish words. A sentence's verb comes
# before its nouns, so the earliest word wins, and between two at one place the earlier row.
TELLING_WORDS = (
    ("show-card", "show your (mission|card)", r"pokaż (\w+ )?(misj|kart[ęy] misji)"),
    ("enter", r"go in(to|side)?\b|enter|come back", "wejdź|wejści|wróć"),
    ("exit", "exit|way out|leave the library", "wyjdź|wyjści"),
    ("opening-hours", "opening hours|closes", "godzin\\w* otwarcia|zamyka"),
    ("queue", "queue", "kolejk|kolejc"),
    ("library-card", "library card", r"kar\w+ biblioteczn"),
    ("catalogue", "catalog", "katalog"),
    ("shelf-mark", "shelf mark|label", "sygnatur|etykiet"),
    ("noticeboard", "poster|noticeboard|leaflet", "plakat|ogłosze|ulotk"),
    ("put-back", r"put .*back", "odłóż|odstaw"),
    ("return-book", r"return|(give|bring) .*book", r"zwróć|oddaj .*książk"),
    ("borrow", "borrow", "wypożycz"),
    ("take-book", r"take (\w+ )?books?", r"(weź|wyjmij) (\w+ )?książk"),
    ("break", r"break\b|rest\b", "przerw|odpoczn"),
    ("thanks", "thank", "podziękuj"),
    ("wave", "say hello|greet", "przywitaj"),
    ("ask", r"ask|question", "zapytaj|spytaj|poproś|zadaj|pytani"),
    ("talk", r"say\b|tell|talk|answer", "powiedz|opowiedz|porozmawiaj|odpowiedz"),
    ("listen", "listen", "posłuchaj|wysłuchaj"),
    ("point", r"point|show", "wskaż|pokaż"),
    ("write", r"write|note\b", "zapisz|napisz|zanotuj"),
    ("draw", r"draw|mark\b", "narysuj|zaznacz"),
    ("read", r"read\b", "przeczytaj|poczytaj"),
    ("open-book", r"pages?\b|open the book|dictionar", r"stron(y|ie)\b|otwórz książk|słownik"),
    ("sit", r"sit\b|chair|seat", "usiądź|posiedź|krzes|fotel"),
    ("wait", "wait|stay|stop|stand", "poczekaj|zaczekaj|zostań|zatrzymaj|stań"),
    ("think", "think|remember|compare|decide", "pomyśl|zapamiętaj|porównaj|zdecyduj"),
    ("look-around", "look (around|at)|notice|watch", "rozejrzyj|popatrz|zauważ|obejrzyj"),
    ("choose", "choose|pick", "wybierz"),
    ("walk", "walk|go round|route", "przejdź|obejdź|tras[aęy]"),
    ("pair", "invite|together|guest", "zaproś|razem|gości"),
    ("camera", "photo", "zdjęci"),
    ("call", r"call\b|ring\b", "zadzwoń"),
    ("email", "e-?mail|send", "e-?mail|wyślij"),
    ("printer", "print", "wydruk|drukark"),
    ("computer", "computer", "komputer"),
    ("newspaper", "newspaper|magazine", "gazet|czasopis"),
    ("bus", r"bus\b|tram\b", "autobus|tramwaj"),
    ("toilet", "toilet", "toalet"),
    ("money", r"pay\b|buy\b", r"zapłać|kup\b"),
    ("calendar", "date|event|meeting", "termin|wydarzeni|spotkani"),
    ("desk", "desk|librarian", r"lad(a|y|ą|ę|zie)\b|bibliotekar"),
    ("shelves", "(book)?shel[fv]", "regał|półk|półc"),
    ("book", "book|comic", "książ|komiks"),
)
VAGUE_WORDS = (
    ("search", "find|look for|search|check", "znajdź|poszukaj|wyszukaj|sprawdź"),
    ("library", "library", "bibliote"),
)
"""These count only where no telling word is found: "Find the exit" is about the exit."""


def guess_picture(step: str, language: str) -> str:
    """Returns the key of a picture that fits the step, which is written in `language`."""
    column = LANGUAGES.index(language)
    for rows in (TELLING_WORDS, VAGUE_WORDS):
        found = {
            key: match.start()
            for key, *words in rows
            if (match := re.search(rf"\b(?:{words[column]})", step, re.IGNORECASE))
        }
        if found:
            return min(found, key=found.__getitem__)
    return PLAIN_PICTURE
