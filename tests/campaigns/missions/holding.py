"""Gives a player a card whose words a test knows."""

import msgspec

from campaigns.missions.cards import Card, Wording

WORDING = Wording(
    title="Find the comics",
    steps=("Go in.", "Look along the shelves.", "Show your card."),
    done="You have found them.",
    say="Where are the comics?",
    desk="Task: to find the comics.",
)
NEWER_LINES = {
    "aim": "Ask where something is.",
    "if_wrong": "If there are none, you can go home.",
    "silent": "Point at the question.",
    "answer": "By the window.",
    "other_answer": "We have none.",
    "say_next": "Where else could I look?",
    "afterwards": "Which one would you read?",
}


def hold(world, pictures=("enter", "shelves", "show-card"), **lines):
    """Replaces the card of the first player's mission, and returns that assignment."""
    wording = msgspec.structs.replace(WORDING, **lines)
    card = Card(False, "using", "books", 10, (), {"en": wording}, pictures=pictures)
    held = world.table.assignments.filter(pk=world.assignment().pk)
    held.update(frozen=msgspec.to_builtins(card))
    return held.get()
