"""Numbers as bits, and bits as text that is safe in a link. Picture codes freeze all of this."""

from collections.abc import Iterator

# With an x, part of the text could be read as a code.
DIGITS = "0123456789abcdefghijklmnopqrstuvwyz"


def count_bits(count: int) -> str:
    """Elias's gamma code of one more, so that a small count is short."""
    binary = f"{count + 1:b}"
    return "0" * (len(binary) - 1) + binary


def read_count(bits: Iterator[str]) -> int:
    """Raises `StopIteration` if the bits run out."""
    length = zeros_before_one(bits)
    return int("".join(["1", *[next(bits) for _ in range(length)]]), 2) - 1


def zeros_before_one(bits: Iterator[str], most: int | None = None) -> int:
    zeros = 0
    while zeros != most and next(bits) == "0":
        zeros += 1
    return zeros


def as_digits(bits: str) -> str:
    number, digits = int(f"1{bits}", 2), []  # the 1 keeps the leading zeros
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def as_bits(digits: str) -> str:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return f"{number:b}"[1:]
