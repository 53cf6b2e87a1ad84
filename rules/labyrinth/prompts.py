"""What may be done now. Buttons, the API, bots and `apply` all read this one list."""

from collections.abc import Iterator

from rules.labyrinth import (
    book,
    cardboard,
    commands,
    decisions,
    items,
    missions,
    move,
    room,
    threats,
)
from rules.labyrinth.state import AFTER_ATTENDANCE, Phase, Presence, State
from rules.protocol import HOST, Actor, Command, Prompt, Seat, Viewer

ASSIGNMENTS = (commands.AssignMission, commands.AssignTogether)
CORRECTIONS = (commands.CorrectItem, commands.CorrectVerdict, *ASSIGNMENTS)
BOARD_CORRECTIONS = (
    commands.PutTile,
    commands.RemoveTile,
    commands.CorrectStack,
    commands.CorrectMana,
)
SETTINGS = (commands.ChangeSettings, commands.ChangeTerms)
INTERRUPTIBLE = (decisions.BankOrBuild, decisions.PlaceTile, decisions.UseItems)


def prompts(state: State, viewer: Viewer) -> Iterator[Prompt]:
    """The game's next step comes first. The host is offered every seat's prompts too."""
    return offered_to(viewer, state, open_prompts(state))


def open_prompts(state: State) -> tuple[Prompt, ...]:
    """Everyone's, without the powers that the host has at any time."""
    return (*next_step(state), *_returns(state))


def offered_to(viewer: Viewer, state: State, among: tuple[Prompt, ...]) -> Iterator[Prompt]:
    for prompt in among:
        if viewer in (HOST, prompt.seat or HOST):
            yield prompt
    if viewer == HOST:
        yield from _host_powers(state)


def waiting_for(state: State) -> list[Actor]:
    """Who can move the game on, the most natural first. The host always could."""
    if state.ending:
        return [HOST] if state.story.due else []
    if book.can_open(state):
        return [HOST]
    actors: list[Actor] = []
    for prompt in next_step(state):
        if prompt.kind not in ("eye", "last_call_items"):
            actors.append(HOST if prompt.seat is None else prompt.seat)
    return actors


def _prompt(
    moment: str,
    kind: str,
    seat: Seat | None,
    *options: Command,
    forms: tuple[type[Command], ...] = (),
) -> Prompt:
    # Built from public facts only, and unchanged by what other people decide meanwhile.
    identifier = f"{moment}.{kind}.{seat or HOST}"
    return Prompt(identifier, kind, seat, options, tuple(form.type_name() for form in forms))


def next_step(state: State) -> Iterator[Prompt]:
    now = f"{state.turn.number}.{state.turn.moves}"
    if state.pending:
        yield from _decision(state, now, state.pending[0])
        return
    match state.turn.phase:
        case Phase.SETUP:
            yield _prompt(now, "begin_after_setup", None, commands.BeginTurn())
        case Phase.BETWEEN:
            forms = (commands.DrawMissingMission,)
            yield _prompt(now, "begin_after_between", None, commands.BeginTurn(), forms=forms)
        case Phase.ATTENDANCE:
            yield _prompt(now, "attendance", None, forms=(commands.TakeAttendance,))
        case Phase.REPORTS:
            yield _prompt(now, "reports", None, forms=(commands.Judge,))
        case Phase.DEAL:
            yield _prompt(now, "deal", None, commands.Deal())
        case Phase.MOVES if state.cardboard:
            yield _prompt(now, "last_call", None, commands.EndMoves())
        case Phase.LAST_CALL:
            for mage in state.present:
                if options := items.options(state, mage):
                    yield _prompt(now, "last_call_items", mage.seat, *options)
            yield _prompt(now, "last_call", None, commands.EndMoves())
        case Phase.MISSIONS:
            yield from _new_missions(state, now)


def _decision(state: State, now: str, decision: decisions.Pending) -> Iterator[Prompt]:
    seat = decision.seat
    mage = state.mage(seat)
    match decision:
        case decisions.BankOrBuild():
            yield _prompt(now, "bank_or_build", seat, commands.Bank(seat), commands.Build(seat))
        case decisions.PlaceTile():
            yield from _placing(state, now + ("s" if decision.swapped else ""), decision)
        case decisions.ReviewThreat():
            yield _prompt(now, "review", None, commands.RevealThreat(), commands.WaiveThreat())
        case decisions.OfferShields():
            targets = threats.exposed(state, seat, decision.hit)
            for holder in threats.shield_holders(state, decision):
                uses = [commands.UseShield(holder, target) for target in targets]
                yield _prompt(now, "shield", holder, *uses, commands.KeepShield(holder))
            yield _prompt(now, "close_shields", None, commands.CloseShields())
        case decisions.FaceSphinx():
            bribes = [commands.Bribe(seat)] if mage.stack else []
            yield _prompt(now, "sphinx", seat, commands.AskRiddle(seat), *bribes)
        case decisions.HearAnswer():
            answers = (commands.JudgeAnswer(right=True), commands.JudgeAnswer(right=False))
            yield _prompt(now, "riddle", None, *answers)
        case decisions.DropItems():
            yield _prompt(
                now, "drop", seat, *(commands.DropItem(seat, held) for held in mage.items)
            )
        case decisions.UseItems():
            yield _prompt(now, "items", seat, commands.EndMove(seat), *items.options(state, mage))


def _placing(state: State, now: str, decision: decisions.PlaceTile) -> Iterator[Prompt]:
    seat = decision.seat
    if legal := move.placements_for(state, decision).legal:
        lays = [commands.Lay(seat, placement.field, placement.openings) for placement in legal]
        yield _prompt(now, "lay", seat, *lays)
    else:
        ways_out = items.ways_out(state, state.mage(seat))
        yield _prompt(now, "no_place", seat, commands.Discard(seat), *ways_out)
    for holder in items.eye_holders(state, decision):
        yield _prompt(now, "eye", holder, commands.UseEye(holder))


def _new_missions(state: State, now: str) -> Iterator[Prompt]:
    can_deal = False
    for mage in missions.choosing(state):
        if options := missions.options(state, mage):
            yield _prompt(now + ("t" if mage.turned_cards else ""), "mission", mage.seat, *options)
            can_deal = can_deal or missions.needs_basic(mage)
    if can_deal:
        yield _prompt(now, "draw_for_all", None, commands.DrawForAll())
    yield _prompt(now, "close", None, commands.CloseTurn(), forms=ASSIGNMENTS)


def _returns(state: State) -> Iterator[Prompt]:
    if state.turn.phase not in AFTER_ATTENDANCE:
        return
    for mage in state.mages:
        if mage.presence in (Presence.ON_BREAK, Presence.LEFT_EARLY) and mage.is_active:
            yield _prompt(
                str(state.turn.number), "come_back", mage.seat, commands.ComeBack(mage.seat)
            )


def _host_powers(state: State) -> Iterator[Prompt]:
    today = str(state.turn.number)
    if state.story.due:
        part = state.story.due[0]
        show = [] if state.story.showing else [commands.ShowStory(part)]
        yield _prompt(part, "story", None, *show, commands.FinishStory(part))
    if state.ending:
        return
    yield from _on_cardboard(state, today) if state.cardboard else _on_screen(state, today)
    # The number of seats is part of the id, so that a repeated "add" is stale, not a twin.
    yield _prompt(f"{today}.{len(state.mages)}", "room", None, *room.options(state))
    if boards := tuple(cardboard.board_options(state)):
        yield _prompt(today, "board", None, *boards)
    yield _prompt(today, "settings", None, forms=SETTINGS)
    withdrawals = [commands.WithdrawChange(each.turn) for each in state.announcements]
    yield _prompt(today, "announce", None, *withdrawals, forms=(commands.AnnounceChange,))
    if state.turn.phase is Phase.SETUP:
        yield _prompt(today, "size", None, forms=(commands.SizeBoard,))
    yield _prompt(today, "finish", None, commands.FinishToday())


def _on_screen(state: State, today: str) -> Iterator[Prompt]:
    if book.can_open(state):
        yield _prompt(today, "book", None, commands.OpenBook())
    if state.turn.phase is Phase.MOVES and all(isinstance(d, INTERRUPTIBLE) for d in state.pending):
        yield _prompt(today, "end_early", None, commands.EndMoves())
    for seat, offers in room.rescues(state):
        yield _prompt(f"{today}.{seat}", "rescue", None, *offers)
    yield _prompt(today, "correct", None, forms=(*BOARD_CORRECTIONS, *CORRECTIONS))


def _on_cardboard(state: State, today: str) -> Iterator[Prompt]:
    if state.turn.phase is Phase.MOVES and not state.pending:
        if cards := tuple(cardboard.card_options(state)):
            yield _prompt(today, "cards", None, *cards)
        yield _prompt(today, "milestone", None, *cardboard.milestone_options(state))
    yield _prompt(today, "correct", None, forms=CORRECTIONS)
