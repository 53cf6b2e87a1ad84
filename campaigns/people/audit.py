"""Writing to the audit log."""

from campaigns.people.models import AuditEntry, Group, Organisation, Player, Staff


def record(
    organisation: Organisation,
    actor: Staff | None,
    action: AuditEntry.Action,
    what: str,
    *,
    group: Group | None = None,
    player: Player | None = None,
    colleague: Staff | None = None,
) -> None:
    organisation.audit_entries.create(
        actor=actor, action=action, what=what, group=group, player=player, colleague=colleague
    )
