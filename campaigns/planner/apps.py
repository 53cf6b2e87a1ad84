from django.apps import AppConfig


class PlannerConfig(AppConfig):
    name = "campaigns.planner"

    def ready(self) -> None:
        from campaigns.planner.actions import TermPlanner
        from campaigns.play.planning import planners

        planners.append(TermPlanner())
