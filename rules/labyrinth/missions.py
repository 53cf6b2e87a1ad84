"""New missions at the end of a turn (rule 12)."""

from collections import Counter

from rules.labyrinth import commands, events, move
from rules.labyrinth.corrections import active_mage
from rules.labyrinth.draft import Draft
from rules.labyrinth.state import Deck, Mage, Mission, MissionId, Phase, State
from rules.protocol import Command, IllegalCommandError, Seat

MOST_HOLDERS = 2
SMALLEST_COMPANY = 2
LONGEST_ID = 64


def _check_id(mission: MissionId) -> None:
    if not (0 < len(mission) <= LONGEST_ID and mission.isprintable()):
        raise IllegalCommandError("no_such_mission")


def _deck(state: State, seat: Seat) -> Deck:
    return next((deck for deck in state.turn.decks if deck.seat == seat), Deck(seat, ()))


def _by_mission(deck: Deck, ranks: tuple[int, ...]) -> Counter[MissionId]:
    """A mission without a rank counts as 0, the best."""
    return Counter(dict(zip((*deck.basic, *deck.special), ranks, strict=False)))


def _lay_decks(game: Draft, decks: tuple[Deck, ...]) -> None:
    """Puts these decks in place of their mages' earlier ones."""
    for mission in {mission for deck in decks for mission in (*deck.basic, *deck.special)}:
        _check_id(mission)
    replaced = {deck.seat for deck in decks}
    kept = [deck for deck in game.state.turn.decks if deck.seat not in replaced]
    game.change_turn(decks=(*kept, *decks))


def _holders(state: State) -> Counter[MissionId]:
    """A card that lies face up counts as held, so any of them can be picked, in any order."""
    held = Counter(mage.mission.id for mage in state.mages if mage.mission)
    held.update(card for mage in state.mages for card in (*mage.special_offers, *mage.turned_cards))
    return held


def eligible_basics(state: State, mage: Mage) -> list[MissionId]:
    holders = _holders(state)
    ruled_out = {*mage.completed, mage.mission.id if mage.mission else None}
    return [
        mission
        for mission in _deck(state, mage.seat).basic
        if mission not in ruled_out and holders.get(mission, 0) < MOST_HOLDERS
    ]


def eligible_specials(state: State, mage: Mage) -> list[MissionId]:
    holders = _holders(state)
    return [
        mission
        for mission in _deck(state, mage.seat).special
        if mission not in mage.completed and mission not in holders
    ]


def _best_specials(state: State, mage: Mage) -> list[MissionId]:
    deck = _deck(state, mage.seat)
    eligible, ranks = eligible_specials(state, mage), _by_mission(deck, deck.ranks)
    best = min((ranks[mission] for mission in eligible), default=0)
    return [mission for mission in eligible if ranks[mission] == best]


def _top_cards(state: State, mage: Mage) -> tuple[MissionId, ...]:
    """The cards that a mage has turned over, or else those that they would."""
    if mage.turned_cards:
        return mage.turned_cards
    deck, chance = _deck(state, mage.seat), state.chance
    # Each mage has a secret order of missions, so no undo and no other draw shuffles it.
    left = sorted(
        eligible_basics(state, mage),
        key=lambda mission: chance.number(f"mission/{mage.seat}/{mission}", mage.missions_taken),
    )
    cards = []
    for ranks in (deck.ranks, deck.second_ranks or deck.ranks):
        if left:
            cards.append(min(left, key=_by_mission(deck, ranks).__getitem__))
            left.remove(cards[-1])
    return tuple(cards)


def end_moves(game: Draft, command: commands.EndMoves) -> None:
    """Ends the moves, early or not, and turns the special cards face up."""
    _lay_decks(game, command.decks)
    move.abandon(game)
    game.change_turn(phase=Phase.MISSIONS)
    game.emit(events.MovesEnded())
    for seat in [mage.seat for mage in game.state.attending]:
        for _ in range(game.mage(seat).special_cards):
            if eligible := _best_specials(game.state, game.mage(seat)):
                offer = game.pick(f"special/{seat}", eligible)
                game.change_mage(seat, special_offers=(*game.mage(seat).special_offers, offer))


def choosing(state: State) -> list[Mage]:
    return [mage for mage in state.attending if not mage.holds_chosen_mission]


def options(state: State, mage: Mage) -> tuple[Command, ...]:
    """Empty when no eligible mission is left: then the host chooses."""
    choices: list[Command] = [
        commands.TakeSpecial(mage.seat, offer) for offer in mage.special_offers
    ]
    if mage.mission:
        choices.append(commands.KeepMission(mage.seat))
    if mage.turned_cards:
        choices += [commands.PickMission(mage.seat, card) for card in mage.turned_cards]
        choices.append(commands.DrawMission(mage.seat))
    elif eligible_basics(state, mage):
        choices += [commands.TurnCards(mage.seat), commands.DrawMission(mage.seat)]
    return tuple(choices)


def needs_basic(mage: Mage) -> bool:
    """Whether a basic mission is all that a mage can take."""
    return not (mage.mission or mage.special_offers)


def partners(state: State, mage: Mage) -> tuple[Seat, ...]:
    """The others who were given a mage's mission with them, and are still in it."""
    if not (mage.mission and mage.company):
        return ()
    company = [other for other in state.active if other.company == mage.company]
    return tuple(each.seat for each in company if each.seat != mage.seat and _is_in_it(state, each))


def _is_in_it(state: State, mage: Mage) -> bool:
    """One who has just completed a mission counts until the next, or it would tell the verdict."""
    was_judged = bool(mage.judgement and mage.judgement.mission)
    return bool(mage.mission) or (was_judged and state.turn.phase is not Phase.BETWEEN)


def _take(game: Draft, seat: Seat, mission: MissionId, *, special: bool) -> None:
    serial = game.mage(seat).missions_taken + 1
    taken = Mission(mission, special, serial)
    game.change_mage(seat, mission=taken, missions_taken=serial, company=())
    game.emit(events.MissionTaken(seat, mission))
    _chosen(game, seat)


def _chosen(game: Draft, seat: Seat) -> None:
    if game.state.turn.phase is Phase.MISSIONS:
        game.change_mage(seat, has_chosen=True, special_cards=0, special_offers=(), turned_cards=())


def _cards_for(game: Draft, seat: Seat) -> tuple[MissionId, ...]:
    cards = _top_cards(game.state, game.mage(seat))
    if not cards:
        raise IllegalCommandError("no_mission_left")
    return cards


def turn_cards(game: Draft, command: commands.TurnCards) -> None:
    _lay_decks(game, command.decks)
    game.change_mage(command.seat, turned_cards=_cards_for(game, command.seat))
    game.emit(events.CardsTurned(command.seat))


def pick_mission(game: Draft, command: commands.PickMission) -> None:
    _take(game, command.seat, command.mission, special=False)


def draw_mission(game: Draft, command: commands.DrawMission) -> None:
    _lay_decks(game, command.decks)
    _take(game, command.seat, _cards_for(game, command.seat)[0], special=False)


def draw_for_all(game: Draft, command: commands.DrawForAll) -> None:
    _lay_decks(game, command.decks)
    waiting = [mage for mage in choosing(game.state) if needs_basic(mage)]
    # Those with cards face up go first, which frees their other card for the rest.
    for mage in sorted(waiting, key=lambda mage: not mage.turned_cards):
        if cards := _top_cards(game.state, mage):
            _take(game, mage.seat, cards[0], special=False)
    if not game.events:
        raise IllegalCommandError("no_mission_left")


def draw_missing_mission(game: Draft, command: commands.DrawMissingMission) -> None:
    """Draws a basic mission between meetings. The state has no decks then: the command has one."""
    seat = command.seat
    if active_mage(game.state, seat).mission:
        raise IllegalCommandError("no_change")
    deck = Deck(seat, command.basic, ranks=command.ranks)
    draw_mission(game, commands.DrawMission(seat, (deck,)))
    game.change_turn(decks=())


def keep_mission(game: Draft, command: commands.KeepMission) -> None:
    mission = game.mage(command.seat).mission
    assert mission
    _chosen(game, command.seat)
    game.emit(events.MissionTaken(command.seat, mission.id, kept=True))


def take_special(game: Draft, command: commands.TakeSpecial) -> None:
    _take(game, command.seat, command.mission, special=True)


def assign_mission(game: Draft, command: commands.AssignMission) -> None:
    """The host's own choice, which rule 12 does not bind."""
    held = active_mage(game.state, command.seat).mission
    _check_id(command.mission)
    if held and held.id == command.mission:
        raise IllegalCommandError("no_change")
    _take(game, command.seat, command.mission, special=command.special)


def assign_together(game: Draft, command: commands.AssignTogether) -> None:
    """Gives several mages one mission. Whoever holds it already keeps it, with their report."""
    company = tuple(sorted(set(command.seats)))
    if len(company) < SMALLEST_COMPANY:
        raise IllegalCommandError("too_few_together")
    _check_id(command.mission)
    before = game.state
    for seat in company:
        held = active_mage(game.state, seat).mission
        if held and held.id == command.mission:
            _chosen(game, seat)
            game.emit(events.MissionTaken(seat, held.id, kept=True))
        else:
            _take(game, seat, command.mission, special=command.special)
        game.change_mage(seat, company=company)
    if game.state == before:
        raise IllegalCommandError("no_change")
