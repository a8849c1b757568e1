"use strict";

const element = (id) => document.getElementById(id);
const room = element("room"), sheet = element("sheet"), slider = element("slider");
const first = Number(slider.min), last = Number(slider.max);
const usualFps = Number(element("player").dataset.fps);
const finalPause = Number(element("player").dataset.pause);

// In pages a second. Most screens can show no more than 60.
const SPEEDS = [...new Set([0.1, 0.25, 0.5, 1, 2, 4, 8, 12, 20, 30, 60, usualFps])].sort((a, b) => a - b);

// The markup of every page, once all have loaded.
let pages = [];
let showing = first;
let fps = usualFps;
let isPlaying = false;
// When the page that is showing was due, in milliseconds.
let since = 0;
let nextFrame = 0;

// Playing

const nearestPage = (number) => Math.min(Math.max(number, first), last);

function show(wanted) {
  const number = nearestPage(wanted);
  // Drawing the same page again would drop the reader's selection.
  if (number !== showing) sheet.innerHTML = pages[number - 1];
  showing = slider.value = number;
  slider.setAttribute("aria-valuetext", `${number} of ${pages.length}`);
  element("number").textContent = `${number}/${pages.length}`;
}

const following = (number) => (number === last ? first : number + 1);
const stayOf = (number) => 1000 * Math.max(1 / fps, number === last ? finalPause : 0);

// Pages that are overdue are skipped, so the speed is true on a slow screen too.
function tick(now) {
  // A hidden tab gets no ticks, and goes on from where it was.
  if (now - since > stayOf(showing) + 1000) since = now - stayOf(showing);
  let due = showing;
  while (now >= since + stayOf(due)) {
    since += stayOf(due);
    due = following(due);
  }
  if (due !== showing) show(due);
  nextFrame = requestAnimationFrame(tick);
}

// Everything that starts, stops or moves the reel ends here, so the address cannot be forgotten.
function go(number, wantsPlay) {
  isPlaying = wantsPlay && first < last;
  since = performance.now();
  cancelAnimationFrame(nextFrame);
  if (isPlaying) nextFrame = requestAnimationFrame(tick);
  element("play").textContent = isPlaying ? "Pause" : "Play";
  show(number);
  updateAddress();
}

const stopAt = (number) => go(number, false);
const toggle = () => (isPlaying ? stopAt(showing) : go(following(showing), true));
const forward = () => stopAt(showing + 1);
const back = () => stopAt(showing - 1);
const toStart = () => stopAt(first);
const toEnd = () => stopAt(last);
const faster = () => changeSpeed(1);
const slower = () => changeSpeed(-1);

function changeSpeed(notches) {
  fps = SPEEDS[SPEEDS.indexOf(fps) + notches] ?? fps;
  since = performance.now();
  element("speed").textContent = `${fps} fps`;
}

// The address. It names the page on which the reel rests, so that it can be shared.

// Browsers drop changes that come too often: Safari allows 100 in 30 seconds.
const ADDRESS_INTERVAL = 350;
let isAddressResting = false;

function updateAddress() {
  const hash = isPlaying || first === last ? "" : `#${showing}`;
  if (isAddressResting || hash === location.hash) return;
  isAddressResting = true;
  setTimeout(() => {
    isAddressResting = false;
    updateAddress();
  }, ADDRESS_INTERVAL);
  history.replaceState(null, "", location.href.split("#")[0] + hash);
}

const pageInAddress = () => (/^#\d+$/.test(location.hash) ? nearestPage(Number(location.hash.slice(1))) : null);

function followAddress() {
  if (pageInAddress()) stopAt(pageInAddress());
  else go(first, !matchMedia("(prefers-reduced-motion: reduce)").matches);
}

// Keys

const KEYS = {
  " ": toggle,
  ArrowRight: forward, ArrowDown: forward, PageDown: forward,
  ArrowLeft: back, ArrowUp: back, PageUp: back,
  g: toStart, Home: toStart, G: toEnd, End: toEnd,
  "+": faster, "=": faster, "-": slower,
};

// Whether the browser, or the control that has the focus, has its own use for a key.
function isTaken({ key, target, ctrlKey, altKey, metaKey, shiftKey }) {
  if (ctrlKey || altKey || metaKey) return true;
  if (key === " ") return target.matches("button, summary, [type=checkbox]");
  const isMovement = key.length > 1;
  if (!isMovement) return false;
  if (shiftKey || target === slider) return true;
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  if (isSideways) return target === room && room.scrollWidth > room.clientWidth;
  if (target === room && room.scrollHeight > room.clientHeight) return true;
  return document.documentElement.scrollHeight > innerHeight;
}

function press(event) {
  if (first === last || !KEYS[event.key] || isTaken(event)) return;
  event.preventDefault();
  KEYS[event.key]();
}

// Size

function switchSize() {
  // No one can read a page that is flipping.
  if (element("readable").checked) stopAt(showing);
  // A picture's corners are often empty, and a game's shelf comes before its board.
  sheet.querySelector(".picture")?.scrollIntoView({ block: "center", inline: "center" });
}

// Taking it away

const textOf = (markup) =>
  markup.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

// Within the code, Select All means all the code.
function narrowSelection() {
  const selection = getSelection();
  if (document.activeElement === room && selection.containsNode(room)) selection.selectAllChildren(sheet);
}

// Left to themselves, browsers add or drop line breaks where the parts of a page meet.
function copySelection(event) {
  const range = getSelection().rangeCount > 0 && getSelection().getRangeAt(0);
  if (!range || !sheet.contains(range.commonAncestorContainer)) return;
  event.clipboardData.setData("text/plain", range.toString());
  event.preventDefault();
}

const copyLabel = element("copy").textContent;

async function copy() {
  stopAt(showing);
  let hasCopied = true;
  try {
    await navigator.clipboard.writeText(textOf(pages[showing - 1]));
  } catch {
    // Plain HTTP has no `navigator.clipboard`, but the older command works there.
    getSelection().selectAllChildren(sheet);
    hasCopied = document.execCommand("copy");
    getSelection().removeAllRanges();
  }
  element("copy").textContent = hasCopied ? "Copied" : "Not allowed";
  setTimeout(() => (element("copy").textContent = copyLabel), 2000);
}

function save() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pages.map(textOf), { type: "application/octet-stream" }));
  link.download = element("save").dataset.name;
  link.click();
}

// Starting. This script runs before the pages have loaded, and the end of the file calls `start`.

function start() {
  pages = Array.from(document.querySelectorAll("[type='text/html']"), (page) => page.text);
  const buttons = { play: toggle, previous: back, next: forward, faster, slower, copy, save };
  for (const [id, action] of Object.entries(buttons)) element(id).onclick = action;
  for (const controls of document.querySelectorAll("fieldset")) controls.disabled = false;
  slider.oninput = () => stopAt(Number(slider.value));
  // Text cannot be selected while it changes.
  sheet.onmousedown = () => stopAt(showing);
  element("readable").onchange = switchSize;
  document.addEventListener("selectionchange", narrowSelection);
  addEventListener("copy", copySelection);
  addEventListener("keydown", press);
  addEventListener("hashchange", followAddress);
  sheet.hidden = false;
  element("loading").hidden = true;
  followAddress();
}

const wideScreen = matchMedia("(min-width: 560px)");
wideScreen.onchange = () => (element("about").open = wideScreen.matches);
wideScreen.onchange();

if (pageInAddress() > first) {
  sheet.hidden = true;
  element("loading").hidden = false;
  element("loading").textContent = `Loading page ${pageInAddress()}…`;
}
