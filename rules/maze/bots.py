"""Players that read nothing but their own view."""

from collections.abc import Callable
from random import Random

from rules.maze import board, commands
from rules.maze.fights import before_the_die
from rules.maze.pieces import FOES, FOLLOWERS, OBJECTS, SPIRITS, Card, Spell
from rules.maze.state import Ask, Seeker
from rules.maze.view import View
from rules.protocol import Command

Bot = Callable[[View, Random], Command]
RETREAT_CHANCE = 0.02


def random_bot(view: View, dice: Random) -> Command:
    """Any option. It seldom retreats: retreating at every other turn, it would never arrive."""
    options = view.prompts[0].options
    if dice.random() >= RETREAT_CHANCE:
        options = tuple(each for each in options if not isinstance(each, commands.Retreat))
    return dice.choice(options)


def sensible_bot(view: View, dice: Random) -> Command:
    prompt = view.prompts[0]
    if prompt.kind == Ask.SEEKER:
        return dice.choice(prompt.options)
    assert prompt.seat
    seeker = view.seekers[prompt.seat]
    return max(prompt.options, key=lambda option: _worth(view, seeker, option))


def _worth(view: View, seeker: Seeker, option: Command) -> float:
    """Above 0 is better than simply going on."""
    decision = view.decisions[0]
    match option:
        case commands.Retreat():
            return -1
        case commands.TakeStairs():
            return 1 if seeker.retreating or (seeker.lives == 1 and seeker.space < 8) else -1
        case commands.PayHealer() | commands.Cast(spell=Spell.HEAL):
            return 1
        case commands.Cast(spell=Spell.SLEEP, rival=int(rival)):
            return view.seekers[rival].space - board.TREASURY + 0.5
        case commands.Cast(spell=spell):
            lead = _lead(view, seeker, decision.foe or decision.rival, decision.psychic)
            return 2.5 - lead if spell is Spell.MIGHT else 0.5 - 2 * lead
        case commands.Decline() if decision.ask is Ask.DEMON:
            spells = 2 * view.hands[seeker.seat].count(Spell.MIGHT)
            lead = _lead(view, seeker, Card.DEMON, psychic=False) + spells
            return 99 if lead < (2 if seeker.lives == 1 else -2) else -1
        case commands.Attack(rival=rival, psychic=psychic):
            return _lead(view, seeker, rival, psychic) - 1.5
        case commands.Walk(steps=steps):
            return _worth_of_space(view, seeker, seeker.space_after(steps))
        case commands.TakeObject(card=card):
            return 2 if card is Card.CHARM or card not in seeker.objects else -1
        case commands.TakeLife():
            return 1
        case commands.DropObject(card=card):
            return 0 if card is Card.CHARM else seeker.objects.count(card)
    return 0


def _lead(view: View, seeker: Seeker, against: Card | int | None, psychic: bool) -> int:
    """How far ahead the seeker is before the dice."""
    assert against
    own = before_the_die(seeker, psychic=psychic, attacks=view.attacks).total
    if isinstance(against, Card):
        return own - FOES[against]
    return own - before_the_die(view.seekers[against], psychic=psychic, attacks=view.attacks).total


def _worth_of_space(view: View, seeker: Seeker, space: board.Space) -> float:
    pile = view.piles[space]
    progress = -space if seeker.retreating else space
    if pile.foe:
        return progress + min(_lead(view, seeker, pile.foe, pile.foe in SPIRITS) - 3, 1)
    things = sum(card in OBJECTS or card in FOLLOWERS for card in pile.cards)
    return progress + 2 * things + (1.5 if space in board.ROOMS else 0)


BOTS: dict[str, Bot] = {"sensible": sensible_bot, "random": random_bot}
