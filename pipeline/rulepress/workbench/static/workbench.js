// Sends the page's form whenever it changes, and lays the answer over the page. It knows no rule and no page.

import { bestMatch, filter } from "./filters.js";
import { keepingFocus, morph, morphChildren, typing } from "./morph.js";
import { all, mark, one, tell } from "./page.js";
import { upload } from "./pictures.js";
import { complete } from "./words.js";

const PAUSE = 250; // in typing, before it is sent
const LOOK = 1000; // between looks for a change in the files
const DOUBLE = 600; // between the two halves of a double click, at most
const LOST = "The workbench is not answering, so what you last pressed may not have been done. Start it again to go on.";
const KEPT = "The workbench is not answering. What you entered is still here, and is sent when it is started again.";
const BOXES = "#form [id$=-box]";
const root = document.documentElement;
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

let queue = Promise.resolve();
let waiting = 0;
let paused = null;
let isLeaving = false;
let requests = 0; // how many have been made, which numbers the next
let rewriting = 0; // how many wait that may put other text into any field
let refusedUntil = 0; // the last request that was made before the refusal on screen could be read
// Fields whose change was sent, and no answer came. Each later request carries them too.
const unconfirmed = new Set();

const hasLooseText = () =>
  all("[data-adding]").some((box) => box.value) || all("[data-on-change]").some((field) => typing.has(field));

function markUnsaved() {
  for (const status of all("[data-status]")) status.textContent = status.dataset.status;
}

// What the form says now, with the button that was pressed.
function said(button) {
  const fields = new URLSearchParams(one("#form") ? new FormData(one("#form")) : []);
  return { fields, pressed: button && [button.name, button.value], number: requests };
}

// Hidden fields carry each answer's state on to the next request, so they are read last.
function post(address, { fields, pressed }) {
  for (const field of all("#form input[type=hidden]")) fields.set(field.name, field.value);
  for (const name of unconfirmed) fields.append("changed", name);
  if (pressed) fields.set(...pressed);
  fields.set("stay", "yes");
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
  const button = cause?.matches("button") ? cause : null;
  const rewrites = Boolean(cause?.matches("[data-rewrites]"));
  const changed = cause && !button ? cause.name : null;
  requests++;
  const form = { ...said(button), isPoll, rewrites, adder: button?.closest("[data-adds]") };
  if (cause?.matches("[data-address]")) remember(cause);
  if (changed) markUnsaved();
  mark(root, "data-locked", (rewriting += rewrites));
  enqueue(async () => {
    if (changed) unconfirmed.add(changed);
    try {
      await show(...(await answerTo(form)), form);
    } finally {
      mark(root, "data-locked", (rewriting -= rewrites));
    }
  });
}

// A draft's request carries all of its state, so it is safe to send until it is answered. A roll is not.
async function answerTo(form) {
  try {
    const response = await post(location.href, form);
    return [response, parsed(await response.text())];
  } catch (error) {
    if (!one("[data-draft]")) throw error;
    tell(KEPT);
    await new Promise((resolve) => setTimeout(resolve, LOOK));
    return answerTo(form);
  }
}

function remember(field) {
  const address = new URL(location);
  address.searchParams.set(field.name, field.value);
  history.replaceState(null, "", address);
}

async function show(response, page, form) {
  if (response.redirected && new URL(response.url).pathname !== location.pathname) {
    isLeaving = true;
    location.replace(response.url);
    return new Promise(() => {});
  }
  const fresh = page.querySelector("#page");
  if (!response.ok && one("#form")) {
    one("#page").dataset.version = fresh?.dataset.version ?? "";
    return refuse(response, page, form);
  }
  tell("");
  acknowledge(form, page);
  keepRefusal(form, page);
  if (waiting > 1 || paused) return carryState(page);
  if (form.rewrites || page.querySelector("[data-followed]")) {
    all("#form [name]:not([data-quiet])").forEach((field) => typing.delete(field));
  }
  const revealed = one("[data-reveal]")?.dataset.reveal;
  const dialog = form.isPoll && one("dialog[open]");
  if (dialog) fresh.append(dialog.cloneNode(true));
  document.title = page.title;
  const boxes = form.adder?.contains(document.activeElement) && new Set(all(BOXES).map((box) => box.id));
  keepingFocus(() => morph(one("#page"), fresh));
  if (boxes) enter(all(BOXES).find((box) => !boxes.has(box.id)));
  all("[data-in-address]").forEach(remember);
  if (one("[data-reveal]")?.dataset.reveal !== revealed) {
    for (const part of ["[data-reveal]", "[data-reveal] [data-newest]"]) one(part)?.scrollIntoView({ block: "nearest" });
  }
  if (!form.isPoll) one("#refusal .banner")?.scrollIntoView({ block: "nearest" });
  settle();
}

// The keyboard goes into what has just been added: to its first empty box, or else to its first. Words stay words.
function enter(box) {
  const typed = "input:not([type=checkbox], [data-adding], :has(+ .words)), textarea:not(:has(+ .words))";
  const fields = box ? all(typed, box).filter(canBeUsed) : [];
  const field = fields.find((each) => !each.value) ?? fields[0];
  field?.focus();
  field?.select();
}

function refuse(response, page, form) {
  if (response.ok) return keepRefusal(form, page);
  tell(all("h1, .problems li", page).map((each) => each.textContent).join(". ") || page.body.textContent);
}

// The server has all that this request carried.
function acknowledge({ fields, pressed }, page) {
  unconfirmed.clear();
  for (const field of pressed ? all("[data-quiet]") : []) {
    if (field.value !== fields.get(field.name)) continue;
    typing.delete(field);
    if (field.matches("[data-adding]")) field.value = "";
  }
  const home = page.querySelector("#form")?.dataset.home;
  if (home) history.replaceState(null, "", home);
}

// A refusal stays until the person has done something since she could read it or, where it may lapse, the files have changed.
function keepRefusal({ number, isPoll }, page) {
  const [old, fresh] = [one("#refusal"), page.querySelector("#refusal")];
  if (!old || !fresh) return;
  if (fresh.firstElementChild) {
    refusedUntil = requests + Boolean(paused);
    morphChildren(old, fresh.cloneNode(true));
  } else if ((isPoll && !one("[data-refusals-lapse]")) || number <= refusedUntil) fresh.replaceWith(old.cloneNode(true));
}

// The screen is ahead of this answer, and the next one will catch up with it. What was typed meanwhile was typed into
// the old version, so a draft that has followed its file is not taken.
function carryState(page) {
  const taken = page.querySelector("[data-followed]") ? "[type=hidden]:not([data-draft] > *)" : "[type=hidden]";
  for (const field of all(`#form input${taken}`, page)) {
    for (const own of all(`#form input[type=hidden][name="${field.name}"]`)) own.value = field.value;
  }
}

function settle() {
  if (hasLooseText()) markUnsaved();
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
    const form = said(button);
    const response = await post(location.href, form);
    const name = response.headers.get("Content-Disposition")?.match(/.*filename\*?=(?:UTF-8'')?"?([^";]+)/)?.[1];
    if (!name) return refuse(response, parsed(await response.text()), form); // the form may have gone on meanwhile
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
  } catch {
    tell(LOST);
  } finally {
    mark(button, "aria-busy", false);
  }
}

function step(field, by) {
  if (rewriting) return;
  const next = (parseInt(field.value || field.placeholder, 10) || 0) + by;
  const { low, high } = field.dataset;
  typing.delete(field);
  field.value = Math.min(Math.max(next, low ? Number(low) : -Infinity), high ? Number(high) : Infinity);
  send(field);
}

// A link to a field opens its tab and the folds around it, and puts the keyboard there.
async function goTo({ goesTo, inTab }) {
  all("[data-tab]:not([aria-current])").find((tab) => tab.dataset.tab === inTab)?.click();
  while (waiting) await queue;
  const own = document.getElementById(goesTo);
  const box = document.getElementById(`${goesTo}-box`) ?? own;
  if (!box) return;
  for (let fold = box; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  const adding = box.querySelector(":scope > .offers > summary, :scope.picker > .buttons > button");
  const field = own ?? adding ?? all("input, select, textarea, button:not(.remove, [data-step])", box).find(canBeUsed);
  if (adding?.matches("summary")) adding.parentElement.open = true;
  box.scrollIntoView({ block: box.offsetHeight > innerHeight / 2 ? "start" : "center" });
  (field ?? box.querySelector("button"))?.focus();
  box.animate({ outline: ["3px solid var(--accent)", "3px solid transparent"], outlineOffset: ["4px", "4px"] }, 1800);
}

const canBeUsed = (field) => !field.disabled && field.checkVisibility();

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-goes-to]");
  if (!link) return;
  event.preventDefault();
  goTo(link.dataset);
});

if (one("[data-opens-at]")) goTo({ goesTo: one("[data-opens-at]").dataset.opensAt });

// Save is at the foot of a long form, so the first Tab and Ctrl-S press it from anywhere.
const saveButton = () => one("#save > .primary");

document.addEventListener("click", ({ target }) => target.matches("[data-saves]") && saveButton()?.click());

document.addEventListener("keydown", (event) => {
  const isS = event.key?.toLowerCase() === "s" || (event.code === "KeyS" && !/^[a-z]$/i.test(event.key));
  if (!isS || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || !saveButton()) return;
  event.preventDefault();
  if (!event.repeat) saveButton().click();
});

function flush() {
  if (!paused) return;
  const { field, timer } = paused;
  paused = null;
  clearTimeout(timer);
  send(field);
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-filter]")) return filter(target);
  if (target.matches("[data-upload]")) return target.files.length && upload(target, send).catch(() => tell(LOST));
  if (target.matches("input[data-formula]")) complete(target, one("#form").dataset.names);
  const field = target.dataset.for ? document.getElementById(target.dataset.for) : target;
  if (field !== target) field.value = target.value;
  if (field.matches("select:not([data-quiet]), [type=checkbox]")) return send(field);
  typing.add(target);
  if (field.matches(":not([data-quiet]), [data-adding]")) markUnsaved();
  if (field.matches("[data-quiet], [data-on-change]")) return;
  if (paused?.field !== field) flush();
  clearTimeout(paused?.timer);
  paused = { field, timer: setTimeout(flush, PAUSE) };
  mark(root, "aria-busy", true);
});

// What was typed into a field's old text would be laid over its new text.
document.addEventListener("beforeinput", (event) => rewriting && event.preventDefault());

function finishTyping(field) {
  if (field.matches("[data-on-change]") && typing.delete(field)) send(field);
}

document.addEventListener("focusout", ({ target }) => {
  finishTyping(target); // there is no `change` if it was typed as it stood when it was entered
  // A field that is being replaced loses focus too, and its typing is still wanted.
  if (!target.matches("[data-quiet]")) queueMicrotask(() => typing.delete(target));
});

document.addEventListener("change", ({ target }) => {
  flush();
  finishTyping(target);
});

document.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (event.target.getAttribute("method") === "dialog") return;
  event.preventDefault();
  finishTyping(document.activeElement);
  flush();
  // While answers are awaited, the page does not yet know whether there is a step to undo.
  const isOff = button.matches("[aria-disabled]") && !(waiting && button.matches("[data-rewrites]"));
  if (isOff || button.matches("[aria-busy]") || button.isWaiting) return;
  if (button.matches("[data-download]")) return download(button);
  send(button);
  button.isWaiting = !button.closest("[data-repeat]"); // a double click is one press
  queue.then(() => (button.isWaiting = false));
});

// Once an item has gone, the next one's button slides under the pointer, in time for the rest of a double click.
let lastRemoval = null;

function isSecondHalf(event) {
  if (!event.detail || !event.target.closest("[data-slides]")) return false;
  const { timeStamp, clientX, clientY } = lastRemoval ?? {};
  const isSame = event.timeStamp - timeStamp < DOUBLE && Math.hypot(event.clientX - clientX, event.clientY - clientY) < 6;
  lastRemoval = isSame ? null : event;
  return isSame;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (isSecondHalf(event)) event.preventDefault();
  if (rewriting && target.matches("[type=checkbox]")) event.preventDefault();
  if (target.matches("#page a[download]") && (waiting || paused || unconfirmed.size)) {
    event.preventDefault(); // the answer may be that the file is out of date
    flush();
    queue.then(() => unconfirmed.size || one("#page a[download]")?.click());
  }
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
      (target.matches("[data-filter]") && bestMatch(target)) ||
      document.getElementById(target.closest("[data-enter-presses]")?.dataset.enterPresses));
  if (!by && !button) return;
  event.preventDefault();
  by ? step(target, by) : button.click();
});

addEventListener("beforeunload", (event) => {
  const isOnItsWay = (waiting || paused || unconfirmed.size) && one("[data-draft], [data-on-change]");
  if (!isLeaving && (one("[data-unsaved]") || isOnItsWay || hasLooseText())) event.preventDefault();
});

async function look() {
  const seen = one("#page").dataset.version;
  if (!document.hidden && !waiting && !paused && seen) {
    try {
      const version = await (await fetch("/version")).text();
      const isBack = [LOST, KEPT].includes(one("#trouble").textContent);
      if ((isBack || version !== one("#page").dataset.version) && !waiting) send(null, { isPoll: true });
    } catch {
      tell(one("[data-draft]") ? KEPT : LOST);
    }
  }
  setTimeout(look, LOOK);
}

settle();
setTimeout(look, LOOK);
