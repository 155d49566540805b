// Makes the page on screen match a new one, touching only what differs, so that focus, scroll and typing survive.

// Fields with typing that the server has not been told the end of.
export const typing = new WeakSet();

const keyOf = (node) => node.getAttribute?.("id") ?? "";

export function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const keys = new Set(wanted.map(keyOf));
  for (const node of [...old.childNodes]) if (keyOf(node) && !keys.has(keyOf(node))) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    let twin = next;
    while (keyOf(node) && twin && keyOf(twin) !== keyOf(node)) twin = twin.nextSibling;
    if (twin && twin.nodeName === node.nodeName && keyOf(twin) === keyOf(node)) {
      while (next !== twin) next = removed(next);
      next = twin.nextSibling;
      morph(twin, node);
    } else {
      old.insertBefore(node, next);
      // Whatever has no id gives way, or each later node would be one out of step.
      if (next && !keyOf(next) && !keyOf(node)) next = removed(next);
    }
  }
  while (next) next = removed(next);
}

function removed(node) {
  const after = node.nextSibling;
  node.remove();
  return after;
}

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("[data-filter], [data-upload]")) return;
  if (old.matches("[data-later]")) return void (old.dataset.later = fresh.dataset.later);
  const { value, checked } = fresh;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue; // what is unfolded is the person's business
    if (name === "list" && old.matches("[data-formula]")) continue; // and what completes a formula is the script's
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  const kept = typing.has(old) ? old.value : value;
  morphChildren(old, fresh);
  if (old.matches("input, select, textarea") && old.value !== kept) old.value = kept;
  if (old.matches("input")) old.checked = checked;
}

// A field may be made afresh elsewhere, as when it leaves "More fields" on being typed into. The typing goes with it.
export function keepingFocus(change) {
  const old = document.activeElement;
  const { value, selectionStart, selectionEnd } = old;
  const around = old.closest("fieldset, .panel");
  change();
  if (old.isConnected) return;
  const twin = document.getElementById(keyOf(old));
  if (twin && typing.has(old)) {
    typing.add(twin);
    twin.value = value;
    twin.setSelectionRange?.(selectionStart, selectionEnd);
  }
  (twin ?? around?.querySelector("summary, select, input:not([data-on-change]), button:not(.remove)"))?.focus({ preventScroll: !twin });
}
