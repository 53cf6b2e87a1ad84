"""Numbers as a reader sees them."""

from decimal import ROUND_HALF_UP, Decimal

from django.utils.formats import number_format


def whole(number: int) -> str:
    return number_format(number, force_grouping=True)


def decimal(number: float | Decimal, places: int = 2) -> str:
    """Returns a number with halves rounded up, and no zeros at the end of its decimals."""
    rounded = Decimal(str(number)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return number_format(rounded.normalize() + 0, force_grouping=True).replace("-", "−")


def mean(total: int, count: int) -> str:
    return number_format((Decimal(total) / count).quantize(Decimal("0.01"), ROUND_HALF_UP), 2)


def hours(minutes: int) -> float:
    return round(minutes / 60, 2)


def percent(part: float, total: float) -> str:
    """Returns a percentage with halves rounded up, as in a spreadsheet, or a dash for 0 of 0."""
    return f"{(200 * part + total) // (2 * total):.0f}%" if total else "–"


def ratio(part: float, total: float) -> str:
    return number_format((20 * part + total) // (2 * total) / 10, 1) if total else "–"
