"""`stakeout ARGUMENTS` in a process of its own, without the seconds that it takes to load."""

import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def _run(arguments, folder, environment, output, errors):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(output.fileno(), 1)
    with Path(errors).open("a") as file:
        os.dup2(file.fileno(), 2)
    sys.argv[:] = ["stakeout", *arguments]
    from stakeout.cli import main

    main()


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, folder, environment, errors):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["pytest", "tests.preloaded"])
        reader, writer = context.Pipe(duplex=False)
        with reader, writer:
            self._process = context.Process(target=_run, args=(arguments, folder, environment, writer, errors))
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired("stakeout", timeout)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
