"""Every figure from the exported tables alone, as a researcher would work it out."""

from collections import Counter, defaultdict


def figures(data):
    present = [row for row in data["attendance"] if row["present"] == "1"]
    came = {row["participant"] for row in present}
    tries = [row for row in data["verdicts"] if row["outcome"] != "excused"]
    done = [row for row in tries if row["outcome"] != "not_done"]
    confirmed = {row["assignment_id"] for row in data["confirmations"]}
    visits = {
        (row["participant"], row["library_id"], row["confirmed_at"][:10])
        for row in data["confirmations"]
        if row["source"] == "desk"
    } | {
        (row["participant"], row["library_id"], row["visited_on"])
        for row in data["reports"]
        if row["visited_on"] and (row["library_id"] or row["elsewhere"] == "1")
    }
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
        "visits": (len(visits), len(came)),
        "done": (len(done), len(tries)),
        "helped": (Counter(row["outcome"] for row in done)["done_with_help"], len(done)),
        "confirmed": (sum(row["assignment_id"] in confirmed for row in done), len(done)),
        "dropouts": (len(dropped & came), len(came)),
        "survey": (sum(after > before for before, after in pairs), len(pairs)),
        "goals": (sum(level >= 0 for level in levels), len(levels)),
    }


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
