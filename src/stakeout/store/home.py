"""Where Stakeout keeps a Director's things on this machine."""

import os
from pathlib import Path


def data_folder() -> Path:
    import platformdirs

    return Path(os.environ.get("STAKEOUT_HOME") or platformdirs.user_data_path("stakeout", appauthor=False))


def library_folder() -> Path:
    """The Director's own library, which all their campaigns share. It need not exist yet."""
    return data_folder() / "library"
