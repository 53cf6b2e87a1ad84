"""Every figure from the exported tables alone, as a researcher would work it out."""

from collections import Counter, defaultdict
from datetime import date


def figures(data):
    present = [row for row in data["attendance"] if row["present"] == "1"]
    came = {row["participant"] for row in present}
    tries = [row for row in data["verdicts"] if row["outcome"] != "excused"]
    done = [row for row in tries if row["outcome"] != "not_done"]
    confirmed = {row["assignment_id"] for row in data["confirmations"]}
    pairs = [pair for each in pairs_by_question(data, "player").values() for pair in each]
    dropped = {row["participant"] for row in data["participants"] if row["ending"] == "dropped"}
    levels = last_levels(data, present)

    def distinct(rows, column):
        return len({row[column] for row in rows})

    return {
        "people": (len(came), distinct(data["attendance"], "participant")),
        "enrolments": tuple(
            distinct(rows, "enrolment_id") for rows in (present, data["attendance"])
        ),
        "meetings": (len(data["meetings"]), distinct(data["meetings"], "group_id")),
        "attendance": (len(present), len(data["attendance"])),
        "hours": (hours(present), len(came)),
        "visits": (len(visits(data)), len(came)),
        "done": (len(done), len(tries)),
        "helped": (Counter(row["outcome"] for row in done)["done_with_help"], len(done)),
        "confirmed": (sum(row["assignment_id"] in confirmed for row in done), len(done)),
        "dropouts": (len(dropped & came), len(came)),
        "survey": (sum(after > before for before, after in pairs), len(pairs)),
        "goals": (sum(level >= 0 for level in levels), len(levels)),
    }


def visits(data):
    """Each as (participant, library, day)."""
    held_on = {row["meeting_id"]: row["held_at"][:10] for row in data["meetings"]}
    usual = {row["enrolment_id"]: row["library_id"] for row in data["participants"]}
    done = [row for row in data["verdicts"] if row["outcome"].startswith("done")]
    stamps = [row for row in data["confirmations"] if row["source"] == "stamp"]
    known = [
        (row, row["confirmed_at"][:10]) for row in data["confirmations"] if row["source"] == "desk"
    ] + [(row, row["visited_on"]) for row in data["reports"] if is_whole(row)]
    found = {(row["participant"], row["library_id"], day) for row, day in known}
    dated = known + [(row, row["visited_on"]) for row in stamps if row["visited_on"]]

    def is_seen_by_another_group(row, day):
        mine = int(row["enrolment_id"])
        judged = [(r, held_on[r["meeting_id"]]) for r in done if int(r["enrolment_id"]) < mine]
        return any(
            other["participant"] == row["participant"]
            and int(other["enrolment_id"]) != mine
            and 0 <= (date.fromisoformat(day) - date.fromisoformat(seen)).days < 7
            for other, seen in dated + judged
        )

    def add(row, reports, library, entered_on):
        days = [each["visited_on"] for each in (row, *reports) if each.get("visited_on")]
        places = [each["library_id"] for each in reports if has_place(each)]
        if not any(map(is_whole, reports)) and (
            days or not is_seen_by_another_group(row, entered_on)
        ):
            found.add((row["participant"], [*places, library][0], [*days, entered_on][0]))

    def about(row, table):
        return [each for each in data[table] if each["assignment_id"] == row["assignment_id"]]

    for row in stamps:
        reports = [each for each in about(row, "reports") if each["attempt"] == row["attempt"]]
        add(row, reports, row["library_id"], row["confirmed_at"][:10])
    for row in done:
        earlier = sum(each["outcome"] == "not_done" for each in about(row, "verdicts"))
        reports, confirmations = (
            [each for each in reversed(about(row, table)) if int(each["attempt"]) > earlier]
            for table in ("reports", "confirmations")
        )
        if not confirmations:
            add(row, reports, usual[row["enrolment_id"]], held_on[row["meeting_id"]])
    return found


def has_place(report):
    return report["library_id"] or report["elsewhere"] == "1"


def is_whole(report):
    return report["visited_on"] and has_place(report)


def last_levels(data, present):
    came = [(row["enrolment_id"], row["held_at"][:10]) for row in present]
    last = {}
    for row in sorted(data["goal_ratings"], key=lambda row: row["rated_on"]):
        if any(who == row["enrolment_id"] and day < row["rated_on"] for who, day in came):
            last[row["goal_id"]] = int(row["level"])
    return list(last.values())


def pairs_by_question(data, audience):
    """The (before, after) values of each question and version."""
    answers = defaultdict(dict)
    for row in data["surveys"]:
        if row["audience"] == audience:
            question = (int(row["question_id"]), int(row["version"]))
            key = (question, row["enrolment_id"], row["campaign_number"])
            answers[key][row["moment"]] = int(row["value"])
    pairs = defaultdict(list)
    for (question, *_whose), values in answers.items():
        if len(values) == 2:
            pairs[question].append((values["before"], values["after"]))
    return dict(pairs)


def done_of_tries(data, column):
    """For each value of a column of `missions`."""
    kinds = {row["assignment_id"]: row[column] for row in data["missions"]}
    outcomes = defaultdict(list)
    for row in data["verdicts"]:
        if row["outcome"] != "excused":
            outcomes[kinds[row["assignment_id"]]].append(row["outcome"])
    return {
        kind: (len(each) - each.count("not_done"), len(each)) for kind, each in outcomes.items()
    }


def hours(rows):
    return round(sum(int(row["minutes"] or 0) for row in rows) / 60, 2)


def delivered(data, column="meeting_id", keeps=bool):
    """A report's delivery, over the meetings whose `column` passes `keeps`."""
    meetings = [row for row in data["meetings"] if keeps(row[column])]
    held = {row["meeting_id"] for row in meetings}
    places = [row for row in data["attendance"] if row["meeting_id"] in held]
    present = [row for row in places if row["present"] == "1"]
    outcomes = [row["outcome"] for row in data["verdicts"] if row["meeting_id"] in held]
    return {
        "people": len({row["participant"] for row in present}),
        "meetings": len(meetings),
        "meeting_hours": hours(meetings),
        "hours": hours(present),
        "attendance": percent(len(present), len(places)),
        "done": sum(outcome.startswith("done") for outcome in outcomes),
    }


def percent(part, whole):
    return int(100 * part / whole + 0.5)


def shares(data):
    """A report's outcomes as (part, whole), where each group played one campaign."""
    counted = figures(data)
    (helped, done), (dropped, came) = counted["helped"], counted["dropouts"]
    present = [row for row in data["attendance"] if row["present"] == "1"]
    ratings = defaultdict(list)
    for row in data["goal_ratings"]:
        ratings[row["participant"]].append(row)
    levels = [last_levels({"goal_ratings": theirs}, present) for theirs in ratings.values()]
    best = [max(theirs) for theirs in levels if theirs]
    return {
        "goals": (sum(level >= 0 for level in best), len(best)),
        "unaided": (done - helped, done),
        "stayed": (came - dropped, came),
    }
