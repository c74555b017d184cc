"""Writes `stakeout/contents.py`. Run `python -m tests.core.contents` after adding to a register."""

import inspect
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from textwrap import wrap

from stakeout import contents

PATH = Path(contents.__file__)
HEAD = """\"\"\"Which module adds which keys to each register. Written by `python -m tests.core.contents`.\"\"\"

# fmt: off
CONTENTS: dict[str, dict[str, str]] = {
"""


def _found():
    """In a process that has loaded nothing yet."""
    contents.CONTENTS.clear()
    from stakeout.rules.kernel.register import Register

    found, add = defaultdict(lambda: defaultdict(list)), Register.add

    def noting(register, key, value):
        assert key not in register, f"The {register.name} {key} is registered twice."
        frame = inspect.currentframe()
        while frame.f_code.co_name != "<module>":
            frame = frame.f_back
        found[register.name][frame.f_globals["__name__"].removeprefix("stakeout.")].append(key)
        add(register, key, value)

    Register.add = noting
    from stakeout.table.vocabulary import load_everything

    load_everything()
    return found


def _entry(module, keys):
    line = f'        "{module}": "{" ".join(keys)}",\n'
    if len(line) <= 121:
        return line
    pieces = "".join(f'            "{each} "\n' for each in wrap(" ".join(keys), 100))
    return f'        "{module}": (\n{pieces}        ),\n'


def text():
    registers = (
        f'    "{name}": {{\n{"".join(_entry(*each) for each in sorted(modules.items()))}    }},\n'
        for name, modules in sorted(_found().items())
    )
    return f"{HEAD}{''.join(registers)}}}\n"


def as_it_should_be():
    script = "from tests.core.contents import text; print(text(), end='')"
    return subprocess.check_output([sys.executable, "-c", script], text=True, cwd=Path(__file__).parents[2])


if __name__ == "__main__":
    PATH.write_text(text(), encoding="utf-8")
