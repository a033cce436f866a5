"""What is wrong with some rules, said as the key, the reason and the nearest valid spelling."""

import re
from collections.abc import Sequence

from pydantic import ValidationError

from bunco.errors import BuncoError
from bunco.rules.options import Rules
from bunco.rules.text import clean_text

_PRIZE_KEYS = ("for", "amount", "share", "gift")
_WANTED = {
    "int_type": "a whole number, without quotes",
    "float_type": "a number, without quotes or a currency sign",
    "bool_type": "true or false, without quotes",
    "string_type": "text in quotes",
    "tuple_type": "a list in square brackets",
    "model_type": "a [[prizes]] section with `for` and one of amount, share and gift",
}


class RulesError(BuncoError):
    """Rules that cannot be read or played."""


def nearest(word: str, valid: Sequence[str]) -> str:
    import difflib

    close = difflib.get_close_matches(word[:60].lower(), valid, n=1, cutoff=0.5)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from {', '.join(valid)}."


def explain(error: ValidationError) -> RulesError:
    mistake = error.errors()[0]
    path, kind, value = mistake["loc"], mistake["type"], mistake["input"]
    reason = mistake["msg"].removeprefix("Value error, ")
    if not path:
        return RulesError(f"{reason}.")
    key = clean_text(str(path[0]))[:60]
    in_prize = key == "prizes" and len(path) > 1
    if in_prize:
        key = ", ".join([f"prizes, number {int(path[1]) + 1}", *(clean_text(str(p))[:60] for p in path[2:3])])
    shown = f"{value!r:.60}"
    if kind == "extra_forbidden":
        valid = _PRIZE_KEYS if in_prize else ("based_on", *Rules.model_fields)
        return RulesError(f"{key}: there is no such option. {nearest(str(path[-1]), valid)}")
    if key == "targets":
        return RulesError(f'targets: {shown} will not do. Give a list of faces from 1 to 6, or "rolled".')
    if kind == "literal_error":
        choices = re.findall(r"'([^']+)'", mistake["ctx"]["expected"])
        return RulesError(f"{key}: {shown} is not one of its choices. {nearest(str(value), choices)}")
    if kind == "missing":
        return RulesError(f'{key}: this is missing. Say what the prize is for, such as for = "most-wins".')
    if kind in _WANTED:
        return RulesError(f"{key}: {shown} will not do. Give {_WANTED[kind]}.")
    if kind == "value_error":
        return RulesError(f"{key}: {reason}.")
    return RulesError(f"{key}: {shown} will not do. {re.sub(r'^(Input|String|Tuple|Value)', 'It', reason)}.")
