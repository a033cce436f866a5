"""The pot and what each prize takes of it, in whole cents."""

from fractions import Fraction

from bunco.rules.options import Rules, cents


def pot_cents(rules: Rules, people: int) -> int:
    return cents(rules.buy_in) * people


def prize_cents(rules: Rules, people: int) -> list[int]:
    """What each prize pays if someone earns it, in the rules' order. A gift pays 0."""
    left = pot_cents(rules, people)
    fixed = []
    for prize in rules.prizes:
        fixed.append(min(left, cents(prize.amount or 0)))
        left -= fixed[-1]
    return [
        paid + int(left * Fraction(str(prize.share or 0)) / 100)
        for paid, prize in zip(fixed, rules.prizes, strict=True)
    ]


def shortfall_warning(rules: Rules, people: int) -> str | None:
    promised, pot = sum(cents(prize.amount or 0) for prize in rules.prizes), pot_cents(rules, people)
    if promised <= pot:
        return None
    return (
        f"The fixed prizes add up to {money(rules, promised)}, but the pot holds {money(rules, pot)}. "
        "They are paid in order while the money lasts."
    )


def money(rules: Rules, amount_cents: int) -> str:
    whole, part = divmod(amount_cents, 100)
    return f"{rules.currency}{whole:,}" + (f".{part:02}" if part else "")
