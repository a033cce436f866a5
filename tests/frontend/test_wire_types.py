from frontend import wire_types


def test_the_committed_types_match_the_models():
    committed = wire_types.TARGET.read_text(encoding="utf-8")
    assert committed == wire_types.typescript(), "Run `uv run python frontend/wire_types.py`."
