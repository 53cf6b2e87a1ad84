"""The record of what was done: reports, confirmations, attendance and verdicts."""
