"""What only PostgreSQL does: wake-ups, restarts and passwords."""

import sys
from contextlib import closing

import pytest

from bunco.store.database import StoreError, open_store
from bunco.store.rows import Row
from tests.servers import wait_until


def append(store):
    store.write("AAAAAA", 0, lambda missed: [Row(len(missed) + 1, "c", 0, "[]")])


def test_writes_and_wake_ups_resume_after_a_restart(postgres):
    url = postgres.new_database()
    woken = []
    with closing(open_store(url)) as writer, closing(open_store(url)) as listener:
        writer.create_night("AAAAAA", [], [])
        stop = listener.listen(lambda *wake: woken.append(wake))
        wait_until(lambda: append(writer) or woken)

        postgres.stop("immediate")
        for call in (writer.check, lambda: append(writer), lambda: open_store(url)):
            with pytest.raises(StoreError) as failure:
                call()
            assert postgres.password not in str(failure.value)
        postgres.start()

        woken.clear()
        wait_until(lambda: append(writer) or woken)
        wait_until(lambda: woken[-1] == ("AAAAAA", len(listener.read("AAAAAA"))))
        stop()


@pytest.mark.parametrize("password", ["hunter2", "hun@ter2", "hun/ter2", "hun%ter2", "hun?ter2", "hun ter2"])
def test_a_wrong_password_is_not_repeated(postgres, password):
    with pytest.raises(StoreError) as failure:
        open_store(f"postgresql://bunco:{password}@127.0.0.1:{postgres.port}/postgres")
    assert "hun" not in str(failure.value)
    assert "ter2" not in str(failure.value)


def test_a_missing_driver_names_the_extra(postgres, monkeypatch):
    url = postgres.new_database()
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "bunco.store.postgres", raising=False)
    with pytest.raises(StoreError, match=r"bunco\[postgres\]"):
        open_store(url)
