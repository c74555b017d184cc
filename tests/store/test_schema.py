"""The schema of what is stored is committed, and whatever a release stored is still read the same."""

import pytest

from stakeout.store import migrations
from stakeout.store.database import FORMAT_VERSION
from tests.store import schema

ADVICE = """Campaigns saved in format {0} rely on these facts, or lack these required fields:

{1}

Put back what was renamed, removed or given another default, and give a new field a default. If the change is meant,
add a step to store/migrations/format_{0}.py that rewrites old entries, and list these facts in its REPLACED.
Never edit schemas/format-{0}.txt."""


def test_the_committed_schema_is_the_present_one():
    drift = sorted(schema.present() ^ schema.committed(FORMAT_VERSION))
    assert not drift, (
        "What is stored has changed. If this format has been released, raise FORMAT_VERSION and add a migration "
        "first. Then run: python -m tests.store.schema"
    )


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION))
def test_nothing_of_a_released_format_is_renamed_or_removed_without_a_migration(version):
    assert version in migrations.FROM_FORMAT
    following = schema.present() if version + 1 == FORMAT_VERSION else schema.committed(version + 1)
    replaced = getattr(migrations, f"format_{version}").REPLACED
    broken = [fact for fact in schema.breaks(schema.committed(version), following) if not fact.startswith(replaced)]
    assert not broken, ADVICE.format(version, "\n".join(broken))


@pytest.mark.parametrize(
    ("was", "now", "breaks"),
    [
        (".masks", ".veils", True),
        ("fight.turn_id", "fight.whose_turn", True),
        ("has heavy_pistol", "has big_pistol", True),
        ("event spent", "event paid", True),
        ("owed.open defaults to true", "owed.open defaults to false", True),
        ("owed.open defaults to true", "owed.open is required", True),
        ("owed.label is required", 'owed.label defaults to ""', False),
        (" to 20", " to 19", True),
        (" to 20", " to 21", False),
    ],
)
def test_which_changes_need_a_migration(was, now, breaks):
    old = schema.committed(1)
    new = {fact.replace(was, now) if "ranges" in fact or "to 2" not in was else fact for fact in old}
    assert new != old
    assert bool(schema.breaks(old, new)) == breaks
