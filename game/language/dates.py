"""Dates in words, in the game's language and not the system's."""

import datetime

from game.language.translation import later, tr

_MONTHS = (
    *(later("January"), later("February"), later("March"), later("April")),
    *(later("May"), later("June"), later("July"), later("August")),
    *(later("September"), later("October"), later("November"), later("December")),
)
_WEEKDAYS = (
    *(later("Monday"), later("Tuesday"), later("Wednesday"), later("Thursday")),
    *(later("Friday"), later("Saturday"), later("Sunday")),
)
_SHORT_WEEKDAYS = (
    *(later("Mon"), later("Tue"), later("Wed"), later("Thu")),
    *(later("Fri"), later("Sat"), later("Sun")),
)


def short_weekdays() -> list[str]:
    """From Monday."""
    return [tr(name) for name in _SHORT_WEEKDAYS]


def month_name(date: datetime.date) -> str:
    return tr(_MONTHS[date.month - 1])


def day_and_month(date: datetime.date) -> str:
    return tr("{day} {month}", day=date.day, month=month_name(date))


def with_weekday(date: datetime.date) -> str:
    return tr("{weekday} {date}", weekday=tr(_WEEKDAYS[date.weekday()]), date=day_and_month(date))


def month_and_year(date: datetime.date) -> str:
    return tr("{month} {year}", month=month_name(date), year=date.year).capitalize()
