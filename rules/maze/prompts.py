"""What may be done now. Buttons, the API, bots and `apply` all read this one list."""

from collections.abc import Iterator

from rules.maze import commands
from rules.maze.board import GATE
from rules.maze.pieces import CHARACTERS, FULL_LIVES, Ability, Spell
from rules.maze.state import Ask, Decision, State
from rules.protocol import HOST, Command, Prompt, Seat, Viewer


def prompts(state: State, viewer: Viewer) -> tuple[Prompt, ...]:
    # The first seekers are chosen side by side, so one choice must not make another stale.
    moment = state.commands if state.turn else 0
    return tuple(
        Prompt(f"{moment}.{each.ask}.{each.seat}", each.ask.value, each.seat, _options(state, each))
        for each in state.open_decisions
        if viewer in (HOST, each.seat)
    )


def waiting_for(state: State) -> list[Seat]:
    return [decision.seat for decision in state.open_decisions]


def _options(state: State, decision: Decision) -> tuple[Command, ...]:
    seat = decision.seat
    match decision.ask:
        case Ask.SEEKER:
            taken = {seeker.character for seeker in state.seekers.values()}
            return tuple(commands.ChooseSeeker(seat, c) for c in CHARACTERS if c not in taken)
        case Ask.MOVE:
            return tuple(_before_moving(state, seat))
        case Ask.STEPS:
            return commands.Walk(seat, decision.die), commands.Walk(seat, decision.die - 1)
        case Ask.MEET:
            return commands.Explore(seat), *_attacks(state, seat)
        case Ask.FIGHT | Ask.DEMON | Ask.ATTACK | Ask.DEFEND:
            return tuple(_before_fighting(state, decision))
        case Ask.SPOILS:
            return tuple(_spoils(state, decision))
        case Ask.DROP:
            kinds = dict.fromkeys(state.seekers[seat].objects)
            return tuple(commands.DropObject(seat, card) for card in kinds)
        case Ask.HEALER:
            return commands.PayHealer(seat), commands.Decline(seat)
        case Ask.STAIRS:
            return commands.Decline(seat), commands.TakeStairs(seat)
        case Ask.FORMULA:
            return (commands.RollForFormula(seat),)


def _before_moving(state: State, seat: Seat) -> Iterator[Command]:
    seeker, hand = state.seekers[seat], state.hands[seat]
    yield commands.RollToMove(seat)
    if Spell.HEAL in hand and seeker.lives < FULL_LIVES:
        yield commands.Cast(seat, Spell.HEAL)
    if Spell.SLEEP in hand:
        for rival in state.seats:
            if rival != seat and not state.seekers[rival].turns_to_miss:
                yield commands.Cast(seat, Spell.SLEEP, rival)
    if seeker.space != GATE and not seeker.retreating:
        yield commands.Retreat(seat)


def _attacks(state: State, seat: Seat) -> Iterator[Command]:
    for rival in state.rivals_beside(seat):
        yield commands.Attack(seat, rival)
        if state.seekers[seat].ability is Ability.PSYCHIC:
            yield commands.Attack(seat, rival, psychic=True)


def _before_fighting(state: State, decision: Decision) -> Iterator[Command]:
    seat = decision.seat
    yield commands.RollToFight(seat)
    if Spell.MIGHT in state.hands[seat]:
        yield commands.Cast(seat, Spell.MIGHT)
    if Spell.EVADE in state.hands[seat] and decision.ask in (Ask.FIGHT, Ask.DEFEND):
        yield commands.Cast(seat, Spell.EVADE)
    if decision.ask is Ask.DEMON and not state.seekers[seat].might:
        yield commands.Decline(seat)


def _spoils(state: State, decision: Decision) -> Iterator[Command]:
    assert decision.rival
    loser = state.seekers[decision.rival]
    for card in dict.fromkeys(loser.objects):
        yield commands.TakeObject(decision.seat, card)
    if loser.gold:
        yield commands.TakeGold(decision.seat)
    yield commands.TakeLife(decision.seat)
