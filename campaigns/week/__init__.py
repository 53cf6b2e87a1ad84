"""The days between meetings: dates, reminders and the carer's link."""
