"""The answer board: six things that a player can point at in place of speaking."""

from dataclasses import dataclass

from django.utils.translation import pgettext

from campaigns.missions.pictures import picture_path


@dataclass(frozen=True)
class Answer:
    picture: str
    """A key of `PICTURES`. No library's photo replaces it, so the board is the same everywhere."""
    words: str
    """Under the picture."""
    sentence: str
    """For the person at the desk."""

    @property
    def path(self) -> str:
        return picture_path(self.picture)


def board_answers() -> list[Answer]:
    return [
        Answer("yes", pgettext("answer", "Yes"), pgettext("answer", "Yes.")),
        Answer("no", pgettext("answer", "No"), pgettext("answer", "No.")),
        Answer(
            "write",
            pgettext("answer", "Please write it"),
            pgettext("answer", "Could you write that down for me, please?"),
        ),
        Answer(
            "slow",
            pgettext("answer", "Slower, please"),
            pgettext("answer", "Could you say that more slowly, please?"),
        ),
        Answer(
            "break",
            pgettext("answer", "I need a break"),
            pgettext("answer", "Excuse me, I need a short break."),
        ),
        Answer("thanks", pgettext("answer", "Thank you"), pgettext("answer", "Thank you.")),
    ]
