"""A meeting with some parts on, driven through its live pages."""

from campaigns.circle.parts import Round
from campaigns.games.labyrinth.presenters.scene import Scene
from rules.labyrinth import commands
from rules.labyrinth.state import Verdict
from tests.campaigns.tables.driving import address, without_revision


def turn_on(world, *parts):
    for part in parts or Round.values:
        setattr(world.group, part, True)
    world.group.save()


class Meeting:
    """The second meeting, just after attendance. `who` is a seat or a kind of screen."""

    def __init__(self, world, *parts, present=(1, 2, 3)):
        self.world = world
        turn_on(world, *parts)
        if world.table is None:
            world.close_first_meeting()
        world.act(commands.BeginTurn())
        for part in world.state.story.due:
            world.act(commands.FinishStory(part))
        world.act(commands.TakeAttendance(present))
        self.clients = {
            "host": world.as_host(),
            **{kind: world.as_screen(kind) for kind in ("wall", "tablet")},
            **{seat: world.as_player(seat) for seat in (1, 2, 3)},
        }

    def _address(self, who, action=""):
        return address(self.world, "board" if isinstance(who, int) else who, action)

    @property
    def open(self):
        now = Scene(self.world.table).gathering
        return now and now.open

    def get(self, who, action=""):
        return self.clients[who].get(self._address(who, action))

    def screen(self, who):
        return without_revision(self.get(who).text)

    def post(self, who, action, **fields):
        """Returns the code of the refusal, or the status."""
        response = self.clients[who].post(self._address(who, action), fields)
        return response.get("Refusal") or response.status_code

    def lead(self, do, **fields):
        return self.post("host", "circle/lead", do=do, **{"part": self.open or "", **fields})

    def answer(self, who, **fields):
        return self.post(who, "circle/answer", **{"part": self.open or "", **fields})

    def share(self, who, kind, seat=None, **fields):
        fields.setdefault("try", f"{self.world.assignment(seat or who).pk}-1")
        return self.post(who, "circle/share", kind=kind, seat=seat or who, **fields)

    def version(self, seat):
        return self.world.assignment(seat).shares.get().version

    def show(self, seat):
        return self.lead("show", seat=seat, version=self.version(seat))

    def play_to_missions(self):
        self.world.act(commands.Judge(dict.fromkeys((1, 2, 3), Verdict.DONE)))
        self.world.act(commands.Deal())
        self.world.act(commands.EndMoves())
        self.world.act(commands.DrawForAll())
