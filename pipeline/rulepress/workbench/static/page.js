// Small ways into the page, which the other scripts share.

export const one = (selector) => document.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const mark = (element, name, isOn) => (isOn ? element.setAttribute(name, "true") : element.removeAttribute(name));

export function tell(words) {
  one("#trouble").textContent = words;
  one("#trouble").hidden = !words;
}
