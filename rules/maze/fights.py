"""Fights with cards, with the Demon and between seekers, and the spells cast around them."""

from rules.maze import commands, events, moving, seekers
from rules.maze.board import TREASURY
from rules.maze.draft import Draft, without
from rules.maze.pieces import (
    ENEMIES,
    FOES,
    MIGHT_BONUS,
    PSYCHIC_BONUS,
    TROPHIES_FOR_STRENGTH,
    Ability,
    Card,
    Spell,
)
from rules.maze.state import Ask, Decision, Fight, Seeker, Throw
from rules.protocol import Seat


def before_the_die(seeker: Seeker, *, psychic: bool, attacks: bool) -> Throw:
    """What a seeker brings to a fight."""
    gifted = psychic and not attacks and seeker.ability is Ability.PSYCHIC
    bonus = seeker.might + (PSYCHIC_BONUS if gifted else 0)
    return Throw(0, seeker.craft if psychic else seeker.strength, bonus)


def roll_to_fight(game: Draft, command: commands.RollToFight) -> None:
    decision = game.answered
    if decision.foe:
        _fight_foe(game, command.seat, decision.foe)
    elif decision.ask is Ask.ATTACK:
        game.tell(events.AttackerReady(command.seat))
        _ask_defender(game, command.seat, _rival(game), decision.psychic)
    else:
        _duel(game, _rival(game), command.seat)


def _rival(game: Draft) -> Seat:
    assert game.answered.rival
    return game.answered.rival


def _throw(game: Draft, seat: Seat) -> Throw:
    psychic, attacks = game.answered.psychic, game.state.attacks
    brought = before_the_die(game.seeker(seat), psychic=psychic, attacks=attacks)
    game.change_seeker(seat, might=0)
    return Throw(game.roll("fight", seat), brought.skill, brought.bonus)


def _fight(game: Draft, seat: Seat, against: Card | Seat) -> bool | None:
    """Rolls both dice, and says whether the seat has won. None is a draw."""
    own = _throw(game, seat)
    own_rank = (own.total, game.seeker(seat).ability is Ability.STEADFAST)
    if isinstance(against, Card):
        other = Throw(game.roll("foe", seat), FOES[against])
        other_rank = (other.total, False)
    else:
        other = _throw(game, against)
        other_rank = (other.total, game.seeker(against).ability is Ability.STEADFAST)
    won = None if own_rank == other_rank else own_rank > other_rank
    fight = Fight(seat, against, game.answered.psychic, own, other, won)
    game.show(seat, fight=fight)
    game.tell(events.Fought(seat, fight))
    return won


def _fight_foe(game: Draft, seat: Seat, foe: Card) -> None:
    won = _fight(game, seat, foe)
    if won is False:
        game.change_seeker(seat, driven_back=True)
        seekers.lose_life(game, seat, psychic=game.answered.psychic)
    elif won and foe is Card.DEMON:
        moving.push(game, seat, TREASURY)
    elif won:
        game.discard(seat, foe)
        game.add(seat, trophies=ENEMIES.get(foe, 0))
        while game.seeker(seat).trophies >= TROPHIES_FOR_STRENGTH:
            game.add(seat, trophies=-TROPHIES_FOR_STRENGTH)
            seekers.gain_strength(game, seat)
        moving.gather(game, seat)


def attack(game: Draft, command: commands.Attack) -> None:
    seat, rival, psychic = command.seat, command.rival, command.psychic
    game.tell(events.Attacked(seat, rival, psychic))
    # Everyone knows how many spells a seeker holds, so this pause tells nothing of their kind.
    if game.state.hands[seat]:
        game.ask(Decision(Ask.ATTACK, seat, rival=rival, psychic=psychic))
    else:
        _ask_defender(game, seat, rival, psychic)


def _ask_defender(game: Draft, attacker: Seat, defender: Seat, psychic: bool) -> None:
    game.ask(Decision(Ask.DEFEND, defender, rival=attacker, psychic=psychic))


def _duel(game: Draft, attacker: Seat, defender: Seat) -> None:
    won = _fight(game, attacker, defender)
    if won is None:
        return
    winner, loser = (attacker, defender) if won else (defender, attacker)
    game.change_seeker(loser, driven_back=True)
    psychic = game.answered.psychic
    if game.seeker(loser).gold or game.seeker(loser).objects:
        game.ask(Decision(Ask.SPOILS, winner, rival=loser, psychic=psychic))
    else:
        seekers.lose_life(game, loser, psychic=psychic)


def take_life(game: Draft, command: commands.TakeLife) -> None:
    seekers.lose_life(game, _rival(game), psychic=game.answered.psychic)


def take_gold(game: Draft, command: commands.TakeGold) -> None:
    game.add(_rival(game), gold=-1)
    game.add(command.seat, gold=1)
    game.tell(events.Robbed(command.seat, _rival(game), None))


def take_object(game: Draft, command: commands.TakeObject) -> None:
    game.tell(events.Robbed(command.seat, _rival(game), command.card))
    seekers.lose_object(game, _rival(game), command.card)
    seekers.gain_object(game, command.seat, command.card)


def cast(game: Draft, command: commands.Cast) -> None:
    seat, spell = command.seat, command.spell
    game.set_hand(seat, without(game.state.hands[seat], spell))
    game.tell(events.SpellCast(seat, spell, command.rival))
    if spell is Spell.EVADE:
        for fighter in (seat, game.answered.rival or seat):
            game.change_seeker(fighter, might=0)
        return
    if command.rival:
        game.add(command.rival, turns_to_miss=1)
    elif spell is Spell.HEAL:
        seekers.heal(game, seat)
    else:
        game.add(seat, might=MIGHT_BONUS)
    game.ask(game.answered)
