"""Finds and blanks a person's name in other people's text."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Model, QuerySet

from campaigns.people.access import members_of
from campaigns.people.hooks import TEXT_PLACES
from campaigns.people.models import Consent, Group, Organisation, Player, Staff
from campaigns.people.personal_data import Subject, TextPlace
from campaigns.privacy.access import holdings_of
from campaigns.privacy.names import Finder, Phrase, has_several_words, parse_name

Person = Player | Staff
WORDS_AROUND = 8


@dataclass(frozen=True)
class Mention:
    """One field of one row that names the person."""

    place: TextPlace
    group: Group | None
    row: Model
    field: str
    finder: Finder

    @property
    def where(self) -> str:
        return f"{self.group.name} · {self.place.title}" if self.group else str(self.place.title)

    def lines(self) -> list[tuple[str, list[bool]]]:
        """Returns the lines that name the person, each with whether its mentions are doubtful."""
        texts: list[str] = []

        def collect(text: str) -> str:
            texts.extend(text.splitlines())
            return text

        _map_texts(getattr(self.row, self.field), collect)
        return [(line, doubts) for line in texts if (doubts := self.finder.doubts(line))]

    def doubtful_excerpts(self) -> list[str]:
        """Returns each mention that may mean someone else, in «», with the words around it."""
        lines = (unicodedata.normalize("NFC", line) for line, _doubts in self.lines())
        return [
            _excerpt(line, start, end)
            for line in lines
            for start, end, is_doubtful in self.finder.spans(line)
            if is_doubtful
        ]

    def blank(self, *, doubtful_too: bool) -> None:
        limit = getattr(self.row._meta.get_field(self.field), "max_length", None)
        value = _map_texts(
            getattr(self.row, self.field),
            lambda text: self.finder.blanked(text, doubtful_too=doubtful_too)[:limit],
        )
        self.place.model._default_manager.filter(pk=self.row.pk).update(**{self.field: value})


def _excerpt(line: str, start: int, end: int) -> str:
    before, after = line[:start].split(" "), line[end:].split(" ")
    if len(before) > WORDS_AROUND:
        before = ["…", *before[-WORDS_AROUND:]]
    if len(after) > WORDS_AROUND:
        after = [*after[:WORDS_AROUND], "…"]
    return " ".join(before) + f"«{line[start:end]}»" + " ".join(after)


def count_by_place(found: Iterable[Mention], *, doubtful: bool) -> dict[str, int]:
    """Counts the doubtful mentions, or the certain ones, in each place that has any."""
    counts: Counter[str] = Counter()
    for mention in found:
        counts[mention.where] += sum(doubts.count(doubtful) for _line, doubts in mention.lines())
    return {where: count for where, count in counts.items() if count}


def _map_texts(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_map_texts(each, change) for each in value]
    if isinstance(value, dict) and "wording" in value:
        # The rest of a frozen mission is keys: its icon could be a mage's name.
        return {**value, "wording": _map_texts(value["wording"], change)}
    if isinstance(value, dict):
        # A frozen report's language is a code, and could be someone's initials.
        texts = {key: _map_texts(each, change) for key, each in value.items() if key != "language"}
        return value | texts
    return change(value) if isinstance(value, str) else value


def _aliases(person: Person, organisation: Organisation) -> list[str]:
    if isinstance(person, Staff):
        return [person.email]
    subject = Subject(person, organisation, None)
    held = [alias for holding in holdings_of(person) for alias in holding.aliases(subject)]
    givers = person.consents.values_list("giver_name", flat=True)
    return [*held, *filter(has_several_words, givers)]


def _others(person: Person, players: QuerySet[Player], staff: QuerySet[Staff]) -> list[Phrase]:
    everyone: list[Person] = [*players, *staff]
    return [parse_name(each.name) for each in everyone if each != person]


def find_mentions(
    person: Person, organisation: Organisation, other_names: Sequence[Phrase] = ()
) -> Iterator[Mention]:
    """Yields each field in the organisation that names the person, outside their own rows.

    `other_names` are names that were never stored, such as a surname or a nickname.
    """
    names = [parse_name(person.name), *other_names]
    own = person.hosted_groups if isinstance(person, Staff) else organisation.groups
    theirs = set(own.all() if isinstance(person, Staff) else own.filter(enrolments__player=person))
    aliases = list(map(parse_name, _aliases(person, organisation)))
    # To another group, a first name alone means somebody else.
    full_name = [name for name in names if len(name) > 1]
    for group in organisation.groups.all():
        others = _others(person, Player.objects.filter(enrolments__group=group), group.hosts.all())
        if group in theirs:
            yield from _search(group, person, Finder(names, aliases, others))
        elif full_name:
            yield from _search(group, person, Finder([], full_name, others))
    others = _others(person, organisation.players.all(), members_of(organisation))
    finder = Finder(names, aliases, others)
    yield from _search(organisation, person, finder)


def players_named_in(organisation: Organisation, lines: Iterable[str]) -> list[tuple[str, str]]:
    """Returns each word that may name a player or whoever consented for one, with its line."""
    consents = Consent.objects.filter(player__organisation=organisation)
    givers = filter(has_several_words, set(consents.values_list("giver_name", flat=True)))
    names = set(organisation.players.values_list("name", flat=True))
    finder = Finder(map(parse_name, names), map(parse_name, givers), others=())
    composed = (unicodedata.normalize("NFC", line) for line in lines)
    return [(line[start:end], line) for line in composed for start, end, _ in finder.spans(line)]


def _search(owner: Model, person: Person, finder: Finder) -> Iterator[Mention]:
    group = owner if isinstance(owner, Group) else None
    places = (place for place in TEXT_PLACES if (place.group if group else place.organisation))
    for place in sorted(places, key=lambda place: place.position):
        for row in place.rows(owner, person).only(*place.fields):
            for field in place.fields:
                mention = Mention(place, group, row, field, finder)
                if mention.lines():
                    yield mention
