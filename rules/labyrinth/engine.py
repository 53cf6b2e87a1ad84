"""`apply`: check a command against the prompts, run its rule, then play on to the next choice."""

from collections.abc import Callable
from typing import Any

from rules.labyrinth import (
    announcements,
    book,
    cardboard,
    commands,
    corrections,
    decisions,
    ending,
    inventory,
    items,
    missions,
    move,
    refusals,
    room,
    sizes,
    story,
    threats,
    turn,
    verdicts,
)
from rules.labyrinth.draft import Draft
from rules.labyrinth.prompts import prompts
from rules.labyrinth.state import PLAYING, State
from rules.protocol import Actor, Command, Event, IllegalCommandError

RULES: dict[type[Command], Callable[[Draft, Any], None]] = {
    commands.Bank: move.bank,
    commands.Build: move.build,
    commands.Lay: move.lay,
    commands.Discard: move.discard,
    commands.EndMove: move.end_move,
    commands.RevealThreat: threats.reveal,
    commands.WaiveThreat: threats.waive,
    commands.UseShield: threats.use_shield,
    commands.KeepShield: threats.keep_shield,
    commands.CloseShields: threats.close_shields,
    commands.Bribe: threats.bribe,
    commands.AskRiddle: threats.ask_riddle,
    commands.JudgeAnswer: threats.judge_answer,
    commands.UseGauntlet: items.use_gauntlet,
    commands.UseRing: items.use_ring,
    commands.UseEye: items.use_eye,
    commands.UseElixir: items.use_elixir,
    commands.UseBall: items.use_ball,
    commands.GiveItem: items.give_item,
    commands.GiveSpecial: items.give_special,
    commands.DropItem: items.drop_item,
    commands.BeginTurn: turn.begin_turn,
    commands.TakeAttendance: turn.take_attendance,
    commands.Judge: turn.judge,
    commands.Deal: turn.deal,
    commands.CloseTurn: turn.close_turn,
    commands.EndMoves: missions.end_moves,
    commands.TurnCards: missions.turn_cards,
    commands.PickMission: missions.pick_mission,
    commands.AssignTogether: missions.assign_together,
    commands.DrawMission: missions.draw_mission,
    commands.DrawForAll: missions.draw_for_all,
    commands.DrawMissingMission: missions.draw_missing_mission,
    commands.KeepMission: missions.keep_mission,
    commands.TakeSpecial: missions.take_special,
    commands.AssignMission: missions.assign_mission,
    commands.OpenBook: book.open_book,
    commands.ShowStory: story.show,
    commands.FinishStory: story.finish,
    commands.FinishToday: ending.finish_today,
    commands.ArriveLate: room.arrive_late,
    commands.TakeBreak: room.take_break,
    commands.ComeBack: room.come_back,
    commands.LeaveEarly: room.leave_early,
    commands.AddMage: room.add_mage,
    commands.PauseMage: room.pause_mage,
    commands.WithdrawMage: room.withdraw_mage,
    commands.ResumeMage: room.resume_mage,
    commands.AttachMage: room.attach_mage,
    commands.FreeGauntlet: room.free_gauntlet,
    commands.ChangeSettings: corrections.change_settings,
    commands.ChangeTerms: corrections.change_terms,
    commands.SizeBoard: sizes.size_board,
    commands.AnnounceChange: announcements.announce,
    commands.WithdrawChange: announcements.withdraw,
    commands.ChooseBoard: cardboard.choose_board,
    commands.DrawCard: cardboard.draw_card,
    commands.ReturnItem: cardboard.return_item,
    commands.CueStory: cardboard.cue_story,
    commands.DeclareWin: cardboard.declare_win,
    commands.PutTile: corrections.put_tile,
    commands.RemoveTile: corrections.take_tile_away,
    commands.CorrectStack: corrections.correct_stack,
    commands.CorrectMana: corrections.correct_mana,
    commands.CorrectItem: corrections.correct_item,
    commands.CorrectVerdict: verdicts.correct_verdict,
}


def apply(state: State, actor: Actor, command: Command) -> tuple[State, tuple[Event, ...]]:
    """The state after a command, and what happened. Raises IllegalCommandError."""
    if not any(prompt.accepts(command) for prompt in prompts(state, actor)):
        raise IllegalCommandError(refusals.reason(state, actor, command))
    game = Draft(state)
    RULES[type(command)](game, command)
    play_on(game)
    return game.state, tuple(game.events)


def play_on(game: Draft) -> None:
    """Does all that needs nobody's choice, until a decision is open."""
    while _take_automatic_step(game):
        pass
    story.watch_for_cues(game)


def _take_automatic_step(game: Draft) -> bool:
    state = game.state
    if not state.pending:
        return state.turn.phase in PLAYING and not state.cardboard and move.begin_next_move(game)
    decision = state.pending[0]
    mage = state.mage(decision.seat)
    match decision:
        case decisions.BankOrBuild() | decisions.PlaceTile() if not mage.is_present:
            move.abandon(game)
        case decisions.BankOrBuild() if not (mage.stack and state.board.has_arrived(mage.seat)):
            move.abandon(game)
        case decisions.PlaceTile():
            move.widen_if_only_unsafe(game, decision)
            return False
        case decisions.OfferShields() if not threats.shield_holders(state, decision):
            threats.strike(game)
        case decisions.FaceSphinx() | decisions.HearAnswer() if not threats.exposed(
            state, decision.seat, decision.hit
        ):
            game.take(type(decision))
        case decisions.SettleTile():
            move.settle_tile(game)
        case decisions.DropItems() if not inventory.is_overloaded(mage.items):
            game.take(decisions.DropItems)
        case decisions.UseItems() if not (mage.is_present and items.options(state, mage)):
            game.take(decisions.UseItems)
        case _:
            return False
    return True
