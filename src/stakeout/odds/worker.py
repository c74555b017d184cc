"""A second Python process for long sums, so that they never hold the interpreter that is serving a table.

Unlike a multiprocessing pool, it needs no guard in the caller's script, can be stopped in the middle of a sum, and
ends by itself when its parent does, even a killed one.
"""

import contextlib
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

from stakeout.rules.kernel.refusal import Refusal, require

P = ParamSpec("P")
T = TypeVar("T")
_TUNING = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_TOP_PAD_": "16000000", "MALLOC_MMAP_THRESHOLD_": "16000000"}
"""The solver makes and drops many middling arrays, whose memory glibc would otherwise hand back each time."""


class Worker:
    """Starts with a call, takes one at a time, and stops when idle. Functions, arguments and results must pickle."""

    def __init__(self, idle_seconds: float = 120, most_waiting: int = 8) -> None:
        self._idle_seconds = idle_seconds
        self._timer: threading.Timer | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()
        self._places = threading.Semaphore(most_waiting)

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        require(self._places.acquire(blocking=False), "Too many odds are being worked out. Ask again in a moment.")
        try:
            with self._turn:
                failed, answer = self._exchange(pickle.dumps((function, args, kwargs)))
                self._restart_timer()
        finally:
            self._places.release()
        if failed:
            raise cast(Exception, answer)
        return cast(T, answer)

    def stop(self) -> None:
        """A call under way is refused, and the next one starts a new process."""
        if process := self._process:
            process.kill()
            process.wait()

    def _restart_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(self._idle_seconds, self._stop_if_idle)
        self._timer.daemon = True
        self._timer.start()

    def _stop_if_idle(self) -> None:
        if self._turn.acquire(blocking=False):
            self.stop()
            self._turn.release()

    def _exchange(self, question: bytes) -> tuple[bool, object]:
        if self._process is None or self._process.poll() is not None:
            if self._process:
                _end(self._process)
            self._process = _start()
            weakref.finalize(self, _end, self._process)
        process = self._process
        assert process.stdin and process.stdout
        try:
            process.stdin.write(question)
            process.stdin.flush()
            return cast("tuple[bool, object]", pickle.load(process.stdout))
        except (EOFError, OSError, pickle.UnpicklingError):
            _end(process)
            raise Refusal("not_allowed", "The process that works out odds was stopped. Ask again.") from None
        except KeyboardInterrupt:
            _end(process)  # or its answer would be taken for that of the next question
            raise


def _start() -> "subprocess.Popen[bytes]":
    environment = os.environ | _TUNING | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, start_new_session=True
    )


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    with contextlib.suppress(OSError), process:
        pass


def serve() -> None:
    """The worker's own loop."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)
    if hasattr(os, "nice"):
        os.nice(2)
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            function, args, kwargs = pickle.load(sys.stdin.buffer)
            try:
                answer = (False, function(*args, **kwargs))
            except Exception as error:
                answer = (True, error)
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    os._exit(0)
