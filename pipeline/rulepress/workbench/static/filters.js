// A search box over a list that is on the page already.

import { all } from "./page.js";
import { isNear, loosely } from "./words.js";

const nameOf = (item) => loosely((item.querySelector("b") ?? item).textContent.trim());

export function filter(box) {
  const [list, words] = [box.closest("[data-filtered]"), loosely(box.value).split(/\s+/)];
  const has = (item) => words.every((word) => loosely(`${item.dataset.item} ${item.textContent}`).includes(word));
  const nearlyHas = (item) => words.every((word) => nameOf(item).split(/\W+/).some((own) => isNear(word, own)));
  const fits = all("li[data-item]", list).some(has) ? has : nearlyHas;
  for (const item of all("li", list)) item.hidden = "item" in item.dataset ? !fits(item) : Boolean(box.value);
  list.querySelector("[data-none]").hidden = Boolean(list.querySelector("li:not([hidden])"));
}

// The whole name first, then the start of one, then any part of one. What only its description matches comes last.
export function bestMatch(box) {
  const typed = loosely(box.value.trim());
  const buttons = [...all("li:not([hidden]) button", box.parentElement)];
  const tests = [(text) => text === typed, (text) => text.startsWith(typed), (text) => text.includes(typed), () => true];
  return tests.map((test) => buttons.find((button) => test(nameOf(button)))).find(Boolean);
}
