// An act keeps its id until the table has answered it, so trying it again, even after a reload, counts once.

import { recall, remember } from "./remembered.js";
import { base, newId, post } from "./requests.js";

const UNANSWERED = `unanswered ${base}`;
const underWay = new Set();
let unstored = {};

const unanswered = () => recall(UNANSWERED, unstored);

function note(act, id) {
  unstored = { ...unanswered(), [act]: id };
  remember(UNANSWERED, unstored);
}

/** Post a command. With `former`, it is played only if those values still stand. */
export async function postOnce(command, former) {
  const act = JSON.stringify(command);
  const earlier = unanswered()[act];
  // The same command sent while the first is still on its way is a second act, such as another tap on "+1".
  const id = earlier && !underWay.has(earlier) ? earlier : newId();
  note(act, id);
  underWay.add(id);
  const reply = await post("commands", { id, ...command, ...(former && { former }) }, { retry: true });
  underWay.delete(id);
  if (reply.unanswered) note(act, id);
  else if (unanswered()[act] === id) note(act, undefined);
  return { ...reply, again: reply.again && id === earlier };
}
