"""Choosing a seeker, and what a seeker gains and loses."""

from collections import Counter

from rules.maze import commands, events
from rules.maze.board import GATE
from rules.maze.draft import Draft, without
from rules.maze.pieces import (
    CHARACTERS,
    FULL_LIVES,
    MOST_OBJECTS,
    SHIELD_SAVES_FROM,
    Ability,
    Card,
    all_spells,
    spell_limit,
)
from rules.maze.state import Ask, Decision, Seeker
from rules.protocol import Seat


def choose(game: Draft, command: commands.ChooseSeeker) -> None:
    armed = CHARACTERS[command.character].ability is Ability.ARMED
    seeker = Seeker(command.seat, command.character, objects=(Card.SWORD,) if armed else ())
    game.change(seekers={**game.state.seekers, command.seat: seeker})
    game.tell(events.SeekerChosen(command.seat, command.character))


def gain_gold(game: Draft, seat: Seat, gold: int) -> None:
    game.add(seat, gold=gold)
    game.tell(events.GoldFound(seat, gold))


def gain_strength(game: Draft, seat: Seat) -> None:
    game.add(seat, gained_strength=1)
    game.tell(events.StrengthGained(seat))


def heal(game: Draft, seat: Seat) -> None:
    game.add(seat, lives=1)
    game.tell(events.Healed(seat))


def gain_spell(game: Draft, seat: Seat) -> None:
    state = game.state
    held = Counter(spell for hand in state.hands.values() for spell in hand)
    spent = Counter(all_spells(attacks=state.attacks)) - held
    deck = state.spell_deck or tuple(spent.elements())
    if not deck or len(state.hands[seat]) >= spell_limit(game.seeker(seat).craft):
        game.tell(events.NoSpellGained(seat))
        return
    spell = game.pick("spell", deck)
    game.change(spell_deck=without(deck, spell))
    game.set_hand(seat, (*state.hands[seat], spell))
    game.tell(events.SpellGained(seat), events.SpellSeen(seat, spell))


def gain_object(game: Draft, seat: Seat, card: Card) -> None:
    objects = (*game.seeker(seat).objects, card)
    game.change_seeker(seat, objects=objects)
    if len(objects) > MOST_OBJECTS:
        game.ask(Decision(Ask.DROP, seat))


def lose_object(game: Draft, seat: Seat, card: Card) -> None:
    """With a charm goes Craft, and with Craft perhaps the newest spell."""
    game.change_seeker(seat, objects=without(game.seeker(seat).objects, card))
    hand, limit = game.state.hands[seat], spell_limit(game.seeker(seat).craft)
    if len(hand) > limit:
        game.set_hand(seat, hand[:limit])
        game.tell(events.SpellLost(seat))


def drop(game: Draft, command: commands.DropObject) -> None:
    game.tell(events.ObjectDropped(command.seat, command.card))
    lose_object(game, command.seat, command.card)
    game.put_down(command.seat, command.card)


def lose_life(game: Draft, seat: Seat, *, psychic: bool) -> None:
    if not psychic and Card.SHIELD in game.seeker(seat).objects:
        die = game.roll("shield", seat)
        saved = die >= SHIELD_SAVES_FROM
        game.tell(events.ShieldRolled(seat, die, saved))
        if saved:
            return
    game.add(seat, lives=-1)
    game.tell(events.LifeLost(seat))
    if not game.seeker(seat).lives:
        _retire(game, seat)


def _retire(game: Draft, seat: Seat) -> None:
    seeker = game.seeker(seat)
    game.put_down(seat, *seeker.objects, *seeker.followers, gold=seeker.gold)
    game.set_hand(seat, ())
    game.change(seekers={key: each for key, each in game.state.seekers.items() if key != seat})
    game.tell(events.SeekerRetired(seat))
    game.ask(Decision(Ask.SEEKER, seat))


def leave_maze(game: Draft, seat: Seat) -> None:
    game.change_seeker(seat, space=GATE, lives=FULL_LIVES, retreating=False)
    game.add(seat, turns_to_miss=1)
    game.tell(events.LeftMaze(seat))
