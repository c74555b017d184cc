"""What a screen makes of the messages on its socket, as scripts/live.js does."""

import json


def assembled(old, told):
    if isinstance(told, str):
        return told
    return "".join(run if isinstance(run, str) else old[run[0] : run[0] + run[1]] for run in told)


class Following:
    def __init__(self):
        self.shown = {}

    def read(self, frame):
        """The message, with each of its `regions` as whole HTML."""
        message = json.loads(frame)
        self.shown |= message.get("shown", {})
        if "regions" in message:
            message["regions"] = {name: assembled(self.shown.get(name), it) for name, it in message["regions"].items()}
            self.shown |= message["regions"]
        return message
