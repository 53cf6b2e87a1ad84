"""Consent, a person's own export, erasure and retention."""
