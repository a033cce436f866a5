import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco.rules.loading import (
    MAX_RULES_BYTES,
    PRESETS,
    changed_options,
    load_rules,
    preset,
    read_options,
    resolve,
    to_toml,
)
from bunco.rules.mistakes import RulesError
from bunco.rules.options import Rules
from tests.strategies import any_rules

HOUSE = """based_on = "austin"
wipeout = false
at_bell = "everyone-rolls"
[[prizes]]
for = "most-wins"
gift = "Café_Mug"
"""


def read(content):
    return resolve(read_options(content.encode() if isinstance(content, str) else content))


@pytest.mark.parametrize(
    ("name", "differences"),
    [
        ("traveling", {"token": "bunco", "token_rolls_first": True}),
        ("cash", {"buy_in": 5}),
        ("world", {"ghost": "partner-rolls", "token": "bunco"}),
        (
            "fundraiser",
            {
                "bell": "timer",
                "pod_tables": 3,
                "rounds": 18,
                "ghost": "partner-rolls",
                "prize_tie": "roll-off",
            },
        ),
    ],
)
def test_how_presets_differ_from_classic(name, differences):
    rules = preset(name)
    assert {
        key: getattr(rules, key) for key in changed_options(rules, "classic") if key != "prizes"
    } == differences


def test_the_order_of_roll_again_is_no_change():
    assert changed_options(resolve({"roll_again": ["mini", "bunco"], "goal": 23}), "classic") == ["goal"]


def test_a_file_inherits_what_it_leaves_out_and_replaces_the_prizes(tmp_path):
    (tmp_path / "house.toml").write_text(HOUSE, encoding="utf-8")
    rules = load_rules(tmp_path / "house.toml")
    assert changed_options(rules, "austin") == ["wipeout", "at_bell", "prizes"]
    assert rules.as_dict()["prizes"] == [{"for": "most-wins", "gift": "Café_Mug"}]


@pytest.mark.parametrize(
    "saved",
    [
        HOUSE.encode("utf-8-sig"),
        HOUSE.encode("utf-16"),
        HOUSE.encode("utf-16-le"),
        HOUSE.encode("cp1252"),
        HOUSE.replace("\n", "\r\n"),
        HOUSE.replace("\n", "\r"),
        HOUSE.upper().replace("CAFÉ_MUG", "Café_Mug"),
        HOUSE.replace("at_bell", "At-Bell").replace("everyone-rolls", "Everyone_Rolls"),
        HOUSE.replace("most-wins", "Most wins"),
        re.sub(r'"(.*)"', r"“\1”", HOUSE),
        HOUSE.replace(" = ", "\xa0=\xa0"),
    ],
)
def test_however_an_editor_saved_it(saved):
    assert read(saved) == read(HOUSE)


def test_curly_quotes_inside_text_are_kept():
    assert read('table_names = ["The “Top”", "b", "c"]').table_names[0] == "The “Top”"


def test_presets_by_any_case():
    assert load_rules(" Austin ") is preset("austin")


@given(any_rules(), st.sampled_from(PRESETS))
def test_rules_come_back_from_their_own_file_and_json(rules, base):
    assert read(to_toml(rules, base)) == rules
    assert Rules.model_validate_json(rules.model_dump_json()) == rules


def test_sets_and_targets():
    rules = resolve({"targets": [6, 4, 2]})
    assert (rules.set_rounds, [rules.target_of(number) for number in range(1, 5)]) == (3, [6, 4, 2, 6])
    assert resolve({"targets": [5]}).set_rounds == 6
    assert (preset("austin").set_rounds, preset("austin").target_of(1)) == (6, None)


PRIZE = '[[prizes]]\nfor = "most-wins"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ronds = 6", "ronds: there is no such option. Did you mean 'rounds'?"),
        ('rotation = "lader"', "rotation: 'lader' is not one of its choices. Did you mean 'ladder'?"),
        ("tie = 3", "tie: 3 is not one of its choices. Choose from lap, sudden-death."),
        ('roll_again = ["double"]', "Did you mean 'doubles'?"),
        ('based_on = "austen"', "based_on: there is no preset called 'austen'. Did you mean 'austin'?"),
        ("rounds = 0", "rounds: 0 will not do. Give 1 or more."),
        ("round_seconds = 9999", "round_seconds: 9999 will not do. Give 3,600 or less."),
        ('rounds = "6"', "rounds: '6' will not do. Give a whole number, without quotes."),
        ("goal = true", "goal: true will not do. Give a whole number"),
        ("goal = 0x" + "f" * 5000, "goal: a value that large will not do."),
        ('wipeout = "yes"', "Give true or false"),
        ("targets = []", "targets: [] will not do. Give a list of 1 to 120 faces"),
        ("targets = [1, 7]", "targets: 7 will not do."),
        ('targets = "roled"', 'or "rolled".'),
        ("buy_in = 1.005", "buy_in: money goes to the cent"),
        ("buy_in = nan", "buy_in: nan will not do."),
        ('currency = "doubloons!"', "currency: 'doubloons!' will not do. Give at most 8 characters."),
        ("pod_tables = 1", "pod_tables: use 0 for the whole room"),
        ('table_names = ["Top"]', "table_names: give three names"),
        ('table_names = ["a", " ", "c"]', "will not do. Give some text."),
        ('token = "wipeout"', "token: a wipeout cannot pass it"),
        ("goal = 5\nGoal = 6", "goal: this is given twice."),
        ("rounds: 6", "This is not valid TOML"),
        ("share = 5", "share: this is part of a prize. Put it under a [[prizes]] line."),
        (PRIZE, "prizes, number 1: give exactly one of amount, share and gift."),
        (PRIZE + "amount = 1\nshare = 1", "give exactly one"),
        (PRIZE + 'gift = ""', "prizes, number 1, gift: '' will not do. Give some text."),
        (PRIZE + "share = 5\nbuy_in = 5", "buy_in: this is not part of a prize. Move it above"),
        ((PRIZE + "share = 50.5\n") * 2, "prizes: the shares add up to 101"),
        ((PRIZE + "amount = 1\n") * 101, "Give at most 100 entries."),
        ('[[prizes]]\nfro = "door"\namount = 1', "Did you mean 'for'?"),
        ("[[prizes]]\namount = 1", "prizes, number 1, for: this is missing."),
        ('[[prizes]]\nfor = "token"\namount = 1', "a token prize needs a token"),
        ('[[prizes]]\nfor = "kitty"\ngift = "Mug"', "the kitty keeps money"),
        ("#" * (MAX_RULES_BYTES + 1), "too large for a rules file"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_key_the_reason_and_the_cure(text, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        read(text)


def test_files_that_are_not_there(tmp_path):
    with pytest.raises(RulesError, match="Did you mean 'classic'"):
        load_rules("clasic")
    with pytest.raises(RulesError, match="Cannot read"):
        load_rules(tmp_path)


keys = st.sampled_from([*Rules.model_fields, "based_on", "for", "amount", "share", "gift"]) | st.text(
    max_size=4
)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("\ud800")
values = scalars | st.lists(scalars | st.dictionaries(keys, scalars, max_size=3), max_size=3)


@settings(max_examples=200)
@given(st.dictionaries(keys, values, max_size=2) | st.binary())
def test_anything_gives_rules_or_one_plain_line(source):
    try:
        outcome = read(source) if isinstance(source, bytes) else resolve(source)
    except RulesError as error:
        outcome = str(error)
    if not isinstance(outcome, Rules):
        assert not re.search(r"[\n\x1b\ud800]|validation|Input should|its own kind", outcome)
