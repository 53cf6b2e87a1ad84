"""Moving along the spiral, the rooms, and the cards met on the way."""

from rules.maze import board, commands, events, seekers
from rules.maze.draft import Draft, without
from rules.maze.pieces import (
    FOLLOWERS,
    FULL_LIVES,
    OBJECTS,
    PURSE_GOLD,
    PUSHES,
    SPIRITS,
    Ability,
    Card,
)
from rules.maze.state import Ask, Decision, Pile, Scene, Throw
from rules.protocol import Seat


def roll_to_move(game: Draft, command: commands.RollToMove | commands.Retreat) -> None:
    seat = command.seat
    seeker, die = game.seeker(seat), game.roll("move", seat)
    game.change(latest=seat, scenes={**game.state.scenes, seat: Scene(die)})
    may_shorten = seeker.ability is Ability.CAREFUL and die > 1
    if may_shorten and seeker.space_after(die - 1) != seeker.space_after(die):
        game.tell(events.Rolled(seat, die))
        game.ask(Decision(Ask.STEPS, seat, die=die))
    else:
        walk(game, commands.Walk(seat, die))


def retreat(game: Draft, command: commands.Retreat) -> None:
    game.change_seeker(command.seat, retreating=True)
    game.tell(events.RetreatDeclared(command.seat))
    roll_to_move(game, command)


def walk(game: Draft, command: commands.Walk) -> None:
    seat = command.seat
    space = game.seeker(seat).space_after(command.steps)
    game.change_seeker(seat, space=space, driven_back=False)
    game.tell(events.Moved(seat, game.state.scenes[seat].die, space))
    if space in board.ROOMS:
        _enter_room(game, seat)
    elif game.state.attacks and game.state.rivals_beside(seat):
        game.ask(Decision(Ask.MEET, seat))
    else:
        explore(game, commands.Explore(seat))


def push(game: Draft, seat: Seat, space: board.Space) -> None:
    """A forced move meets no card and no seeker, but a room works as always."""
    game.change_seeker(seat, space=space)
    game.tell(events.Pushed(seat, space))
    if space in board.ROOMS:
        _enter_room(game, seat)


def _enter_room(game: Draft, seat: Seat) -> None:
    seeker = game.seeker(seat)
    match seeker.space:
        case board.GATE if seeker.retreating:
            seekers.leave_maze(game, seat)
        case board.DIVINATION if not seeker.retreating:
            game.ask(Decision(Ask.DEMON, seat, foe=Card.DEMON))
            gather(game, seat)
        case board.TREASURY if not seeker.has_treasure:
            game.change_seeker(seat, has_treasure=True)
            seekers.gain_gold(game, seat, board.TREASURY_GOLD)
            seekers.gain_spell(game, seat)
        case board.FORMULAS if not seeker.retreating:
            game.ask(Decision(Ask.FORMULA, seat))
        case board.CHAMBER:
            game.change(winner=seat)
            game.tell(events.Won(seat))


def try_formula(game: Draft, command: commands.RollForFormula) -> None:
    seat = command.seat
    seeker = game.seeker(seat)
    throw = Throw(game.roll("formula", seat), seeker.craft, seeker.formula_tries)
    passed = throw.total >= board.FORMULA_TARGET
    game.show(seat, formula=throw)
    game.tell(events.FormulaTried(seat, throw, passed))
    if not passed:
        game.add(seat, formula_tries=1)
        push(game, seat, board.FORMULA_SETBACK)


def explore(game: Draft, command: commands.Explore) -> None:
    seat = command.seat
    if game.pile(seat) == Pile():
        _draw(game, seat)
    pile = game.pile(seat)
    if pile.cards:
        card = pile.foe or pile.cards[0]
        game.show(seat, card=card)
        game.tell(events.CardMet(seat, card))
    if pile.foe:
        game.ask(Decision(Ask.FIGHT, seat, foe=pile.foe, psychic=pile.foe in SPIRITS))
    else:
        gather(game, seat)


def _draw(game: Draft, seat: Seat) -> None:
    if not game.state.deck:
        game.change(deck=game.state.discards, discards=())
    card = game.pick("card", game.state.deck)
    game.change(deck=without(game.state.deck, card))
    game.put_down(seat, card)


def gather(game: Draft, seat: Seat) -> None:
    """Meets all that lies on a space which no foe guards."""
    pile = game.pile(seat)
    if pile.gold:
        game.set_pile(seat, Pile(pile.cards))
        seekers.gain_gold(game, seat, pile.gold)
    for card in pile.cards:
        if card in (Card.HEALER, Card.STAIRS):
            _visit(game, seat, card)
        elif card in OBJECTS or card in FOLLOWERS:
            _take(game, seat, card)
        else:
            game.discard(seat, card)
            _use(game, seat, card)


def _visit(game: Draft, seat: Seat, card: Card) -> None:
    seeker = game.seeker(seat)
    if card is Card.STAIRS:
        game.ask(Decision(Ask.STAIRS, seat))
    elif seeker.gold and seeker.lives < FULL_LIVES:
        game.ask(Decision(Ask.HEALER, seat))


def _take(game: Draft, seat: Seat, card: Card) -> None:
    game.pick_up(seat, card)
    game.tell(events.CardTaken(seat, card))
    if card in OBJECTS:
        seekers.gain_object(game, seat, card)
    else:
        game.change_seeker(seat, followers=(*game.seeker(seat).followers, card))


def _use(game: Draft, seat: Seat, card: Card) -> None:
    match card:
        case Card.GUST | Card.SHORTCUT:
            push(game, seat, board.destination(game.seeker(seat).space, PUSHES[card]))
        case Card.WEB:
            game.add(seat, turns_to_miss=1)
            game.tell(events.Delayed(seat))
        case Card.SCROLL:
            seekers.gain_spell(game, seat)
        case Card.PURSE:
            seekers.gain_gold(game, seat, PURSE_GOLD)
        case Card.SMITH:
            seekers.gain_strength(game, seat)
        case Card.SAGE:
            game.add(seat, gained_craft=1)
            game.tell(events.CraftGained(seat))


def pay_healer(game: Draft, command: commands.PayHealer) -> None:
    game.add(command.seat, gold=-1)
    seekers.heal(game, command.seat)


def take_stairs(game: Draft, command: commands.TakeStairs) -> None:
    seekers.leave_maze(game, command.seat)


def decline(game: Draft, command: commands.Decline) -> None:
    game.tell(events.Declined(command.seat, Card(game.answered.ask)))
