"use strict";

const element = (id) => document.getElementById(id);
const { settings, pages } = JSON.parse(element("reel").textContent);
const { first, last } = settings;

// The same speeds as `flipquine play`, in pages a second.
const SLOWEST = 0.1, FASTEST = 120, SPEED_FACTOR = 1.5;

let showing = first;
let fps = settings.fps;
let isPlaying = false;
// When the page that is showing was due, in milliseconds.
let since = 0;

// Drawing

// A part is its role, and then its code and its comments by turns.
const textOf = (page) => page.parts.flatMap((part) => part.slice(1)).join("");
const lines = (count) => `calc(${count} * var(--line))`;

function span(className, ...contents) {
  const made = document.createElement("span");
  made.className = className;
  contents.forEach((content) => made.append(content));
  return made;
}

function shift(style, role) {
  style.left = `${settings.shifts[role].columns}ch`;
  style.top = lines(settings.shifts[role].lines);
}

function drawPart([role, ...stretches]) {
  const part = span(role);
  const hasTiles = role === "picture" && settings.surfaces.length === 0;
  stretches.forEach((text, index) => {
    const stretch = span(index % 2 ? "comment" : "code");
    // Splitting at a group keeps it, so ink and blanks come by turns too.
    (hasTiles ? text.split(/(\S+)/) : [text]).forEach((piece, place) => {
      stretch.append(place % 2 ? span("tile", piece) : piece);
    });
    part.append(stretch);
  });
  shift(part.style, role);
  return part;
}

function drawLayer([surface, column, line, width, height]) {
  const { colour, spread } = settings.surfaces[surface];
  const layer = document.createElement("div");
  Object.assign(layer.style, {
    left: `${column}ch`,
    top: lines(line),
    width: `${width}ch`,
    height: lines(height),
    background: colour,
    boxShadow: `0 0 0 ${lines(spread)} ${colour}`,
  });
  return layer;
}

function show(number) {
  showing = Math.min(Math.max(number, first), last);
  const page = pages[showing - 1];
  element("page").replaceChildren(...page.parts.map(drawPart));
  element("board").replaceChildren(...page.layers.map(drawLayer));
  if (first < last) {
    element("slider").value = showing;
    element("number").textContent = `${showing}/${pages.length}`;
  }
}

function fitWindow() {
  const room = element("window"), sheet = element("sheet");
  const scale = Math.min(room.clientWidth / sheet.offsetWidth, room.clientHeight / sheet.offsetHeight);
  sheet.style.setProperty("--scale", scale);
}

// Playing

function setPlaying(wanted) {
  if (first === last) return;
  isPlaying = wanted;
  since = performance.now();
  element("play").textContent = isPlaying ? "Pause" : "Play";
}

// The address names a page only while it rests there, so that it can be shared.
function updateAddress() {
  try {
    history.replaceState(null, "", location.href.split("#")[0] + (isPlaying ? "" : `#${showing}`));
  } catch {
    // A browser may refuse, as Safari does when a slider is dragged. Only the address suffers.
  }
}

function stopAt(number) {
  setPlaying(false);
  show(number);
  updateAddress();
}

function toggle() {
  setPlaying(!isPlaying);
  updateAddress();
}

function changeSpeed(factor) {
  fps = Math.min(Math.max(fps * factor, SLOWEST), FASTEST);
  element("speed").textContent = `${Math.round(fps * 10) / 10} fps`;
}

function tick(now) {
  const stay = 1000 * Math.max(1 / fps, showing === last ? settings.pause : 0);
  if (isPlaying && now >= since + stay) {
    // Lateness is made up for, so that the speed is true, but not after a hidden tab's sleep.
    since = Math.max(since + stay, now - 1000 / fps);
    show(showing === last ? first : showing + 1);
  }
  requestAnimationFrame(tick);
}

function followAddress() {
  const isPage = /^#\d+$/.test(location.hash);
  if (isPage) stopAt(Number(location.hash.slice(1)));
  return isPage;
}

const forward = () => stopAt(showing + 1);
const back = () => stopAt(showing - 1);
const toStart = () => stopAt(first);
const toEnd = () => stopAt(last);
const faster = () => changeSpeed(SPEED_FACTOR);
const slower = () => changeSpeed(1 / SPEED_FACTOR);

const KEYS = {
  " ": toggle,
  ArrowRight: forward, ArrowDown: forward, PageDown: forward, "Ctrl-f": forward,
  ArrowLeft: back, ArrowUp: back, PageUp: back, "Ctrl-b": back,
  g: toStart, Home: toStart, G: toEnd, End: toEnd,
  "+": faster, "=": faster, "-": slower,
};

function press(event) {
  const action = KEYS[(event.ctrlKey ? "Ctrl-" : "") + event.key];
  if (action && !event.altKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
}

function startPlayer() {
  Object.assign(element("slider"), { min: first, max: last, value: first });
  element("slider").oninput = (event) => stopAt(Number(event.target.value));
  const buttons = { play: toggle, previous: back, next: forward, faster, slower };
  for (const [id, action] of Object.entries(buttons)) element(id).onclick = action;
  // Text cannot be selected while it changes.
  element("page").onmousedown = () => setPlaying(false);
  addEventListener("keydown", press);
  addEventListener("hashchange", followAddress);
  changeSpeed(1);
  if (!followAddress()) setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  requestAnimationFrame(tick);
}

// Taking it away

async function copy({ target: button }) {
  setPlaying(false);
  const label = (button.dataset.label ??= button.textContent);
  try {
    await navigator.clipboard.writeText(textOf(pages[showing - 1]));
    button.textContent = "Copied";
  } catch {
    // Plain HTTP has no clipboard.
    getSelection().selectAllChildren(element("page"));
    button.textContent = "Now press Ctrl-C";
  }
  setTimeout(() => (button.textContent = label), 2000);
}

function save() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pages.map(textOf), { type: "application/octet-stream" }));
  link.download = settings.name;
  link.click();
}

// Starting

for (const [name, value] of Object.entries(settings.style)) {
  document.documentElement.style.setProperty(`--${name}`, value);
}
document.title = settings.name;
document.body.classList.toggle("has-board", settings.surfaces.length > 0);
element("total").textContent = pages.length;
document.querySelectorAll(".name").forEach((name) => (name.textContent = settings.name));
document.querySelector(settings.isReel ? ".for-program" : ".for-reel").remove();
if (!settings.isReel) {
  element("copy").textContent = "Copy program";
  element("save").textContent = "Save program";
}
element("copy").onclick = copy;
element("save").onclick = save;
shift(element("board").style, "picture");
show(first);
if (first < last) {
  startPlayer();
} else {
  element("player").remove();
  element("speed-control").remove();
}
fitWindow();
new ResizeObserver(fitWindow).observe(element("window"));
