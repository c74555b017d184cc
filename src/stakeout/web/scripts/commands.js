// Buttons, forms and fields that carry a command send it, once.

import { closeDialog, openDialog, redrawDialog } from "./dialog.js";
import { commandOf } from "./fields.js";
import { caughtUp, setParams } from "./live.js";
import { notify } from "./notices.js";
import { newId, post, whileBusy } from "./requests.js";

const DOUBLE_TAP = 400;
let lastTap = { time: -Infinity, x: 0, y: 0 };
let pointer = "mouse";

/** Send a command, wait until the screen shows its effect, and give the reply. A refusal is shown to the user. */
export function send(command, route = "commands") {
  return whileBusy(async () => {
    const once = route === "commands";
    const reply = await post(route, once ? { id: newId(), ...command } : command, { retry: once });
    if (!reply.ok) notify(reply.error.message, "refusal");
    else if (!reply.result?.go) await caughtUp();
    return reply;
  });
}

/** Never resolves, so that the page stays busy until the next one has replaced it. */
const leaveFor = (address) => new Promise(() => location.assign(address));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

function fillIn(form, values) {
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
  form.elements[0].dispatchEvent(new Event("input", { bubbles: true }));
}

async function act(element, submitter) {
  const setting = (name) => submitter?.dataset[name] ?? element.dataset[name];
  if (element.getAttribute("aria-busy") === "true" || (setting("confirm") && !confirm(setting("confirm")))) return;
  const inDialog = element.closest("dialog");
  const command = commandOf(element, submitter);
  const unaltered = element.hasAttribute("data-changed") && JSON.stringify(command) === element.dataset.command;
  if (unaltered) return inDialog && closeDialog();
  element.setAttribute("aria-busy", "true");
  const reply = await send(command, setting("post"));
  element.removeAttribute("aria-busy");
  if (element.matches("[type=checkbox], [type=radio]")) element.checked = element.defaultChecked;
  else if (element.matches("input, textarea")) element.value = element.defaultValue;
  else if (element.matches("select")) for (const option of element.options) option.selected = option.defaultSelected;
  if (!reply.ok) return reply.owed && openDialog("owed", { id: reply.owed });
  if (reply.result?.go) return leaveFor(reply.result.go);
  if (setting("show")) setParams({ [setting("show")]: reply.result.id });
  if (setting("done")) notify(setting("done"));
  const stays = setting("stay") !== undefined || element.matches("input, select, textarea");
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
