"""The tidy tables, each after those that it refers to."""

from campaigns.evaluation.datasets import events, meetings, missions, progress

DATASETS = {
    each.name: each
    for each in (
        *(meetings.PARTICIPANTS, meetings.MEETINGS, meetings.ATTENDANCE),
        *(missions.MISSIONS, missions.VERDICTS, missions.REPORTS, missions.CONFIRMATIONS),
        missions.TRIED_VISITS,
        *(progress.GOALS, progress.GOAL_RATINGS, progress.BASELINES, progress.SURVEYS),
        events.EVENTS,
    )
}
