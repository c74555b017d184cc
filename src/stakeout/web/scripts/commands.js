// Buttons, forms and fields that carry a command send it, once.

import { postOnce } from "./acts.js";
import { closeDialog, openDialog, redrawDialog } from "./dialog.js";
import { answered, disputed, forget, isText, showDispute } from "./drafts.js";
import { actOf, alteredIn, formerOf, isEdit, stateOf } from "./fields.js";
import { caughtUp, setParams } from "./live.js";
import { notify } from "./notices.js";
import { post, whileBusy } from "./requests.js";
import { tooSudden } from "./sudden.js";

const DOUBLE_TAP = 400;
let lastTap = { time: -Infinity, x: 0, y: 0 };
let pointer = "mouse";

/** Send a command, wait until the screen shows its effect, and give the reply. A refusal is shown to the user. */
export function send(command, route = "commands", former = null) {
  return whileBusy(async () => {
    const reply = await (route === "commands" ? postOnce(command, former) : post(route, command));
    if (reply.overtaken) await caughtUp();
    else if (!reply.ok) notify(reply.error.message, "refusal");
    else if (!reply.result?.go) await caughtUp();
    if (reply.ok && reply.again) notify("That had reached the table the first time. It counts once.");
    return reply;
  });
}

/** An edit that someone else's has overtaken is sent again, unless it turns out that both changed the same thing. */
async function sendEdit(element, submitter, command) {
  const reply = await send(command, "commands", formerOf(element, submitter));
  if (!reply.overtaken) return reply;
  await redrawDialog();
  return disputed(element).length ? reply : send(actOf(element, submitter));
}

function blocked(element) {
  if (!showDispute(element)) return false;
  notify("Not saved yet: choose between your change and theirs.", "refusal");
  return true;
}

/** An edit form in which nothing was altered, and whose command does nothing by itself. */
function isIdle(form, submitter) {
  const namesOnly = Object.keys(actOf(form, submitter)).every((key) => ["do", "name", "who"].includes(key));
  const unaltered = !alteredIn(form).length && !submitter?.name && !sends(submitter);
  return unaltered && (namesOnly || form.hasAttribute("data-changed"));
}

/** Never resolves, so that the page stays busy until the next one has replaced it. */
const leaveFor = (address) => new Promise(() => location.assign(address));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

function fillIn(form, values) {
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
  form.elements[0].dispatchEvent(new Event("input", { bubbles: true }));
}

async function act(element, submitter) {
  // A redraw may make another button of this element before the reply comes.
  const settings = { ...element.dataset, ...submitter?.dataset };
  const setting = (name) => settings[name];
  if (element.getAttribute("aria-busy") === "true" || (setting("confirm") && !confirm(setting("confirm")))) return;
  if (tooSudden(element) || blocked(element)) return;
  const inDialog = element.closest("dialog");
  const lone = element.matches("input, select, textarea");
  const editForm = element.matches("form") && isEdit(element);
  if (editForm && isIdle(element, submitter)) return inDialog && closeDialog();
  const [command, sent] = [actOf(element, submitter), stateOf(element)];
  // In a field that saves itself, only text takes long enough to be overtaken.
  const guarded = !setting("post") && (editForm || (isText(element) && isEdit(element)));
  element.setAttribute("aria-busy", "true");
  const reply = await (guarded ? sendEdit(element, submitter, command) : send(command, setting("post")));
  element.removeAttribute("aria-busy");
  if (lone) answered(element, sent, reply.ok);
  else if (reply.ok) forget(element);
  if (reply.overtaken) blocked(element);
  if (!reply.ok) return reply.owed && openDialog("owed", { id: reply.owed });
  if (reply.result?.go) return leaveFor(reply.result.go);
  if (setting("show")) setParams({ [setting("show")]: reply.result.id });
  if (setting("done")) notify(setting("done"));
  const stays = setting("stay") !== undefined || lone;
  if (setting("then")) await openDialog(setting("then"), { ...JSON.parse(setting("args") ?? "{}"), result: reply.result });
  else if (inDialog && stays) await redrawDialog();
  else if (inDialog) closeDialog();
  if (element.matches("form") && setting("stay") !== "filled") HTMLFormElement.prototype.reset.call(element);
  (element.isConnected ? element : document).dispatchEvent(
    new CustomEvent("stakeout:sent", { bubbles: true, detail: { command, reply } }),
  );
}

const sends = (element) => element?.matches("[data-command], [data-post]");
const submits = (button) => button.form && button.type === "submit";

// The second half of a double tap is dropped, whatever has appeared under the finger since the first.
function isSecondTap(event) {
  const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 30;
  const repeated = event.detail > 1 || (pointer === "touch" && event.detail > 0);
  return near && repeated && event.timeStamp - lastTap.time < DOUBLE_TAP;
}

document.addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
for (const type of ["mousedown", "click"]) {
  const drop = (event) => isSecondTap(event) && (event.preventDefault(), event.stopImmediatePropagation());
  document.addEventListener(type, drop, true);
}

document.addEventListener("click", (event) => {
  const pressed = event.target.closest("button, [role=button], a[data-params]");
  if (!pressed || pressed.getAttribute("aria-disabled") === "true") return;
  const { open, args, params, fill, close, repeat } = pressed.dataset;
  if (repeat === undefined && (open || sends(pressed) || submits(pressed))) {
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  }
  if (open) openDialog(open, JSON.parse(args ?? "{}"));
  else if (params) setParams(JSON.parse(params));
  else if (fill) fillIn(pressed.form, JSON.parse(fill));
  else if (close !== undefined) closeDialog();
  else if (sends(pressed) && !submits(pressed)) whileBusy(() => act(pressed));
  else return;
  event.preventDefault();
  pressed.closest("[popover]")?.hidePopover();
});

document.addEventListener("submit", (event) => {
  if (!sends(event.target) && !sends(event.submitter)) return;
  event.preventDefault();
  whileBusy(() => act(event.target, event.submitter));
});

document.addEventListener("change", ({ target }) => {
  if (sends(target) && target.reportValidity()) whileBusy(() => act(target));
  else if (target.form?.matches("[data-autosend]")) target.form.requestSubmit();
});
