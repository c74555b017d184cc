// Turning to a scene or an operation that has just been added.

import { setParams } from "./stakeout.js";

document.addEventListener("stakeout:sent", ({ detail: { command, reply } }) => {
  if (command.do === "operation.add") setParams({ operation: reply.result.id, scene: "" });
  else if (command.do === "scene.add") setParams({ scene: reply.result.id });
});
