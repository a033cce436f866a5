import re
from pathlib import Path

import pytest

from bunco.rules.guide import option_groups
from bunco.rules.loading import PRESETS, read_options, resolve
from bunco.rules.pot import prize_cents

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
OPTIONS = [option for group in option_groups() for option in group.options]


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.key)
def test_every_option_is_documented_with_its_choices_and_range(option):
    (row,) = re.findall(rf"(?m)^\| `{option.key}` \|.*\|.*\|.*\|$", PAGE)
    for choice in option.choices:
        assert f"`{choice.value}`" in (PAGE if option.kind == "prizes" else row)
    if option.kind == "number":
        assert f"{option.minimum} to {option.maximum}" in row


def test_every_preset_is_documented():
    assert [name for name in PRESETS if f"\n| `{name}` |" not in PAGE] == []


def test_the_example_pays_what_the_page_says():
    (example,) = re.findall(r"(?s)```toml\n(.*?)```", PAGE)
    assert prize_cents(resolve(read_options(example.encode())), 12) == [3000, 4500, 4500, 0]
    assert "$30, $45 and $45" in PAGE
