// Sends the page's form whenever it changes, and lays the answer over the page. It knows no rule and no page.

import { keepingFocus, morph, morphChildren, typing } from "./morph.js";

const PAUSE = 250; // in typing, before it is sent
const LOOK = 1000; // between looks for a change in the files
const LOST = "The workbench is not answering. What you entered is still here; start it again to go on.";
const root = document.documentElement;
const one = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
const mark = (element, name, isOn) => (isOn ? element.setAttribute(name, "true") : element.removeAttribute(name));

let queue = Promise.resolve();
let waiting = 0;
let paused = null;
let isLeaving = false;

function tell(words) {
  one("#trouble").textContent = words;
  one("#trouble").hidden = !words;
}

// What the form says now, with the button that was pressed or the field that changed.
function said(cause) {
  const fields = new URLSearchParams(one("#form") ? new FormData(one("#form")) : []);
  if (cause && !cause.matches("button")) fields.set("changed", cause.name);
  return { fields, pressed: cause?.matches("button") && [cause.name, cause.value] };
}

// Hidden fields carry each answer's state on to the next request, so they are read last.
function post(address, { fields, pressed }) {
  for (const field of all("#form input[type=hidden]")) fields.set(field.name, field.value);
  if (pressed) fields.set(...pressed);
  return one("#form") ? fetch(address, { method: "POST", body: fields }) : fetch(address);
}

// One request at a time, in order, so that no edit overtakes another.
function enqueue(work) {
  mark(root, "aria-busy", ++waiting);
  queue = queue
    .then(work)
    .catch(() => tell(LOST))
    .finally(() => mark(root, "aria-busy", --waiting || paused));
}

function send(cause, { isPoll = false } = {}) {
  flush();
  const form = said(cause);
  if (cause?.matches("[data-address]")) remember(cause);
  enqueue(async () => show(await post(location.href, form), isPoll));
}

function remember(field) {
  const address = new URL(location);
  address.searchParams.set(field.name, field.value);
  history.replaceState(null, "", address);
}

async function show(response, isPoll) {
  if (response.redirected && new URL(response.url).pathname !== location.pathname) {
    isLeaving = true;
    location.replace(response.url);
    return new Promise(() => {});
  }
  const page = parsed(await response.text());
  const fresh = page.querySelector("#page");
  if (!response.ok && one("#form")) {
    one("#page").dataset.version = fresh?.dataset.version ?? "";
    return tell(all("h1, .problems li", page).map((each) => each.textContent).join(". ") || page.body.textContent);
  }
  tell("");
  if (waiting > 1 || paused) {
    // The screen is ahead of this answer, and the next one will catch up with it.
    for (const field of all("#form input[type=hidden]", page)) {
      for (const own of all(`#form input[type=hidden][name="${field.name}"]`)) own.value = field.value;
    }
    return;
  }
  const revealed = one("[data-reveal]")?.dataset.reveal;
  const dialog = isPoll && one("dialog[open]");
  if (dialog) fresh.append(dialog.cloneNode(true));
  document.title = page.title;
  keepingFocus(() => morph(one("#page"), fresh));
  if (one("[data-reveal]")?.dataset.reveal !== revealed) one("[data-reveal]")?.scrollIntoView({ block: "nearest" });
  if (!isPoll) one("#refusal .banner")?.scrollIntoView({ block: "nearest" });
  settle();
}

function settle() {
  all("[data-filter]").forEach(filter);
  one("dialog:not([open])")?.showModal();
  fillLater();
  if (one("[data-poll]")) setTimeout(() => waiting || send(null, { isPoll: true }), 2 * PAUSE);
}

// A slow part of the page, such as a chart, is asked for apart. Only the newest state is worth waiting for.
let isFilling = false;
let isOverdue = false;

async function fillLater() {
  const region = one("[data-later]");
  if (!region || (isOverdue = isFilling)) return;
  mark(region, "aria-busy", (isFilling = true));
  try {
    const page = parsed(await (await post(region.dataset.later, said())).text());
    morphChildren(region, page.querySelector("#page") ?? page.body);
  } catch {
    // The next look at the files tells of it.
  }
  mark(region, "aria-busy", (isFilling = false));
  if (isOverdue) fillLater();
}

async function download(button) {
  mark(button, "aria-busy", true);
  await queue;
  try {
    const response = await post(location.href, said(button));
    const name = response.headers.get("Content-Disposition")?.match(/.*filename\*?=(?:UTF-8'')?"?([^";]+)/)?.[1];
    if (!name) return enqueue(() => show(response));
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
  } finally {
    mark(button, "aria-busy", false);
  }
}

function filter(box) {
  const [list, words] = [box.closest("[data-filtered]"), box.value.toLowerCase().split(/\s+/)];
  for (const item of all("li", list)) {
    const text = `${item.dataset.item} ${item.textContent}`.toLowerCase();
    item.hidden = "item" in item.dataset ? !words.every((word) => text.includes(word)) : Boolean(box.value);
  }
  list.querySelector("[data-none]").hidden = Boolean(list.querySelector("li:not([hidden])"));
}

function step(field, by) {
  const next = (parseInt(field.value || field.placeholder, 10) || 0) + by;
  const { low, high } = field.dataset;
  typing.delete(field);
  field.value = Math.min(Math.max(next, low ? Number(low) : -Infinity), high ? Number(high) : Infinity);
  send(field);
}

function flush() {
  if (!paused) return;
  const { field, timer } = paused;
  paused = null;
  clearTimeout(timer);
  send(field);
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-filter]")) return filter(target);
  const field = target.dataset.for ? document.getElementById(target.dataset.for) : target;
  if (field !== target) field.value = target.value;
  if (field.matches("select, [type=checkbox]")) return send(field);
  typing.add(target);
  if (field.matches("[data-quiet], [data-on-change]")) return;
  if (paused?.field !== field) flush();
  clearTimeout(paused?.timer);
  paused = { field, timer: setTimeout(flush, PAUSE) };
  mark(root, "aria-busy", true);
});

document.addEventListener("focusout", ({ target }) => {
  // A field that is being replaced loses focus too, and its typing is still wanted.
  if (!target.matches("[data-quiet]")) queueMicrotask(() => typing.delete(target));
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-on-change]")) return flush();
  typing.delete(target);
  send(target);
});

document.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (event.target.getAttribute("method") === "dialog") return;
  event.preventDefault();
  if (button.matches("[aria-disabled], [aria-busy]") || button.isWaiting) return;
  flush();
  if (button.matches("[data-download]")) return download(button);
  send(button);
  all("[data-quiet]").forEach((field) => typing.delete(field));
  button.isWaiting = !button.closest("[data-repeat]"); // a double click is one press
  queue.then(() => (button.isWaiting = false));
});

document.addEventListener("click", ({ target }) => {
  if (target.dataset.step) step(target.parentElement.querySelector("input"), Number(target.dataset.step));
  if (target.matches("dialog")) target.close();
});

document.addEventListener("close", ({ target }) => target.remove(), true);

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const by = target.matches("[data-low]") && { ArrowUp: 1, ArrowDown: -1 }[key];
  const button =
    key === "Enter" &&
    target.matches("input:not([type=checkbox])") &&
    ((target.matches("[data-enter]") && target.nextElementSibling) ||
      (target.matches("[data-filter]") && target.parentElement.querySelector("li:not([hidden]) button")) ||
      document.getElementById(target.closest("[data-enter-presses]")?.dataset.enterPresses));
  if (!by && !button) return;
  event.preventDefault();
  by ? step(target, by) : button.click();
});

addEventListener("beforeunload", (event) => {
  if (one("[data-unsaved]") && !isLeaving) event.preventDefault();
});

async function look() {
  const seen = one("#page").dataset.version;
  if (!document.hidden && !waiting && !paused && seen) {
    try {
      const version = await (await fetch("/version")).text();
      if (version !== one("#page").dataset.version && !waiting) send(null, { isPoll: true });
      else if (one("#trouble").textContent === LOST) tell("");
    } catch {
      tell(LOST);
    }
  }
  setTimeout(look, LOOK);
}

settle();
setTimeout(look, LOOK);
