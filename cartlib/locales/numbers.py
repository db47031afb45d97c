"""Numbers as they are printed."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal

THIN_SPACE = "\u202f"
_ROUNDING = Context(prec=60, rounding=ROUND_HALF_UP)  # halves go up, as a student would round them


@dataclass(frozen=True)
class Numbers:
    decimal_mark: str = "."
    percent_sign: str = "%"

    def fixed(self, value: float, decimals: int = 3) -> str:
        if abs(value) >= 1e15:
            return self.short(value)
        rounded = Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-decimals), context=_ROUNDING)
        return self._spell(rounded)

    def score(self, value: float, decimals: int = 3) -> str:
        """Like `fixed`, except that only zero reads as zero and large numbers shed their decimals."""
        if value == 0:
            return "0"
        if abs(value) < 10**-decimals:
            return self.short(value, 2)
        return self.fixed(value, min(decimals, max(0, 3 - math.floor(math.log10(abs(value))))))

    def short(self, value: float, digits: int = 3) -> str:
        """To so many significant digits, with no trailing zeros and without rounding whole digits away."""
        if 10**digits <= abs(value) < 1e15:
            return self.fixed(value, 0)
        return self.exact(float(Context(prec=digits, rounding=ROUND_HALF_UP).create_decimal(f"{value:.15g}")))

    def exact(self, value: float) -> str:
        """Every digit that the number has: a threshold must send rows the way the tree does."""
        if 1e-4 <= abs(value) < 1e15:
            return self._spell(Decimal(repr(float(value))).normalize())
        return self.scientific(value)

    def scientific(self, value: float) -> str:
        """Like `exact`, but always with an exponent."""
        number = Decimal(repr(float(value))).normalize()
        power = number.adjusted()
        return f"{self._spell(number.scaleb(-power))}e{power}".replace("-", "−") if value else "0"

    def compact(self, value: float, digits: int = 3) -> str:
        """Like `short`, with an exponent where more than four of the digits would say nothing."""
        return self._short_within(value, digits, 0, 10.0 ** (digits + 4))

    def brief(self, value: float) -> str:
        """Like `compact`, for the narrowest places, such as the ticks of a logarithmic axis."""
        return self._short_within(value, 3, 1e-3, 1e5)

    def _short_within(self, value: float, digits: int, low: float, high: float) -> str:
        return self.short(value, digits) if low <= abs(value) < high else self.scientific(float(f"{value:.{digits}g}"))

    def percent(self, share: float, decimals: int = 0) -> str:
        """Takes more decimals rather than call a near miss 0% or 100%."""
        while 0 < share < 1 and min(share, 1 - share) * 100 <= 0.5001 * 10**-decimals:
            decimals += 1
        return self.fixed(100 * share, decimals) + self.percent_sign

    def point(self, coordinates: Iterable[str]) -> str:
        return "(" + ("; " if self.decimal_mark == "," else ", ").join(coordinates) + ")"

    def _spell(self, number: Decimal) -> str:
        # A thin space groups digits, since a comma or a point would be misread in one language or the other.
        digits = f"{abs(number):,f}" if abs(number) >= 10_000 else f"{abs(number):f}"
        return ("−" if number < 0 else "") + digits.replace(",", THIN_SPACE).replace(".", self.decimal_mark)
