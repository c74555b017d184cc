// Whatever is pasted or dropped on the Director's screen, wherever it lands, goes to the import dialog.

const NOTES = /\.(md|markdown|txt|png|jpe?g|gif|webp)$/i;
const typedIn = (target) => target.closest?.("input:not([type=file], [type=radio], [type=checkbox]), textarea, [contenteditable]");

async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((found, failed) => entry.file(found, failed))];
  const reader = entry.createReader();
  const entries = [];
  for (let more; (more = await new Promise((found, failed) => reader.readEntries(found, failed))).length; ) entries.push(...more);
  entries.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  return (await Promise.all(entries.map(filesIn))).flat().filter((file) => NOTES.test(file.name));
}

/** `take` gets `{ files, folder }` or `{ text }`. */
export function listen(take) {
  let inside = false;
  const lit = (on) => document.documentElement.toggleAttribute("data-dropping", on);
  const isOurs = ({ target, dataTransfer: { types } }) =>
    !inside && !target.closest?.(".picture-field") && (types.includes("Files") || (types.includes("text/plain") && !typedIn(target)));

  document.addEventListener("paste", (event) => {
    const [text, files] = [event.clipboardData.getData("text/plain"), [...event.clipboardData.files]];
    // A word processor puts a picture of the text beside the text; a file manager, the names beside the files.
    const areFiles = files.length && (!text.trim() || files.every((file) => text.includes(file.name)));
    if (typedIn(event.target) && !(areFiles && event.target.closest("#import-form"))) return;
    if (event.target.closest?.(".picture-field") || !(areFiles || text.trim())) return;
    event.preventDefault();
    take(areFiles ? { files } : { text });
  });

  document.addEventListener("dragstart", () => (inside = true));
  document.addEventListener("dragend", () => (inside = false));
  document.addEventListener("dragleave", (event) => event.relatedTarget || lit(false));
  document.addEventListener("dragover", (event) => lit(isOurs(event)) && event.preventDefault());
  document.addEventListener("drop", async (event) => {
    lit(false);
    if (!isOurs(event)) return;
    event.preventDefault();
    const { items, files } = event.dataTransfer;
    const entries = [...items].map((item) => item.webkitGetAsEntry?.()).filter(Boolean);
    const folder = entries.find((entry) => entry.isDirectory)?.name;
    if (folder) take({ folder, files: (await Promise.all(entries.map(filesIn))).flat() });
    else take(files.length ? { files: [...files] } : { text: event.dataTransfer.getData("text/plain") });
  });
}
