"""What an import would do: who is new, who is there already, and under which name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from campaigns import tokens
from campaigns.people.models import Enrolment, Group, Organisation
from campaigns.rosters import naming
from campaigns.rosters.models import LibraryMark, PlayerMark
from campaigns.rosters.reading.libraries import Place
from campaigns.rosters.reading.names import Person
from campaigns.rosters.reading.sheets import words_of


@dataclass
class PlannedPlayer:
    person: Person
    digest: str
    known: Enrolment | None = None
    resembles: str = ""
    """A player typed in by hand who may be this person."""
    full_name: str = ""
    short_name: str = ""

    def name(self, *, shorten: bool) -> str:
        return self.short_name if shorten else self.full_name


@dataclass(frozen=True)
class PlannedLibrary:
    place: Place
    digest: str
    known: bool


def _key(name: str) -> str:
    """The same for "KOWALSKA Anna" and "Anna Kowalska"."""
    return " ".join(sorted(words_of(name)))


def plan_players(group: Group, people: Sequence[Person]) -> list[PlannedPlayer]:
    enrolments = list(group.enrolments.select_related("player"))
    marks = PlayerMark.objects.filter(player__enrolments__group=group)
    digests = dict(marks.values_list("player_id", "digest"))
    imported = {digests[each.player_id]: each for each in enrolments if each.player_id in digests}
    typed = [each for each in enrolments if each.player_id not in digests]
    seen: Counter[str] = Counter()
    plan = []
    for person in people:
        key = _key(person.name)
        seen[key] += 1
        digest = tokens.signature("roster", f"{group.organisation_id}:{seen[key]}:{key}").hex()
        known = imported.get(digest)
        if not known and (known := next((e for e in typed if _key(e.player.name) == key), None)):
            typed.remove(known)
        plan.append(PlannedPlayer(person, digest, known))
    _name_newcomers([each for each in plan if not each.known], enrolments, typed)
    return plan


def _name_newcomers(
    new: list[PlannedPlayer], enrolments: list[Enrolment], typed: list[Enrolment]
) -> None:
    taken = [each.player.name for each in enrolments]
    by_hand = {_key(each.player.name): each.player.name for each in typed}
    full = naming.numbered((each.person.name for each in new), taken)
    short = naming.shortened([each.person for each in new], taken)
    for planned, full_name, short_name in zip(new, full, short, strict=True):
        planned.full_name, planned.short_name = full_name, short_name
        forms = (naming.with_initial(planned.person), planned.person.given)
        planned.resembles = next((by_hand[key] for key in map(_key, forms) if key in by_hand), "")


def plan_libraries(organisation: Organisation, places: Sequence[Place]) -> list[PlannedLibrary]:
    def digest_of(name: str, address: str) -> str:
        subject = f"{organisation.pk}:{words_of(name)}:{words_of(address)}"
        return tokens.signature("roster-library", subject).hex()

    marks = LibraryMark.objects.filter(library__organisation=organisation)
    known = set(marks.values_list("digest", flat=True))
    for name, address in organisation.libraries.values_list("name", "address"):
        known |= {digest_of(name, address), digest_of(name, "")}
    plan = []
    for place in places:
        digest = digest_of(place.name, place.address)
        plan.append(PlannedLibrary(place, digest, digest in known))
        known.add(digest)
    return plan
