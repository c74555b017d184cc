// A long list of names is drawn only in part. The rest wait in its button's data-rest until they are looked for.

/** Draws those of a button's names that are wanted, each as a copy of the choice before the button. */
export function unfold(button, wanted = () => true, most = Infinity) {
  const names = JSON.parse(button.dataset.rest);
  const coming = new Set(names.filter(wanted).slice(0, most));
  const model = button.previousElementSibling;
  for (const name of coming) {
    const choice = model.cloneNode(true);
    const box = choice.querySelector("input");
    const spoken = box.getAttribute("aria-label");
    if (spoken) box.setAttribute("aria-label", spoken.slice(0, -box.value.length) + name);
    Object.assign(box, { value: name, defaultChecked: false, checked: false });
    choice.querySelector("span").textContent = choice.dataset.id = name;
    choice.hidden = false;
    button.before(choice);
  }
  button.dataset.rest = JSON.stringify(names.filter((name) => !coming.has(name)));
  if (coming.size === names.length) button.remove();
}

/** Before new HTML takes an element's place: whatever has been unfolded there stays so. */
export function unfoldLike(element, fresh) {
  for (const button of fresh.querySelectorAll("[data-rest]")) {
    const { name } = button.previousElementSibling.querySelector("input");
    const drawn = new Set([...element.querySelectorAll(`input[name="${CSS.escape(name)}"]`)].map((box) => box.value));
    unfold(button, (each) => drawn.has(each));
  }
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-rest]")) return;
  const last = target.previousElementSibling;
  unfold(target);
  last.nextElementSibling.querySelector("input").focus({ preventScroll: true });
});
