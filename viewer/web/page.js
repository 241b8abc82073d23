// Fetches the viewer, showing how far it has got, and starts it.
/* global createViewer */
"use strict";

const canvas = document.querySelector("canvas");
const box = document.querySelector("input");
const copying = document.querySelector("dialog");
const progress = document.querySelector("progress");

function say(words) {
  document.querySelector("main").hidden = words === "";
  document.querySelector("[role=status]").textContent = words;
  progress.hidden = true;
}

async function fetchProgram() {
  const answer = await fetch("?file=viewer.wasm");
  if (!answer.ok) throw new Error(`the server answers ${answer.status}`);
  progress.max = Number(canvas.dataset.programBytes);
  const reader = answer.clone().body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read())
    progress.value += part.value.length;
  return answer.arrayBuffer();
}

// navigator.clipboard is not there without TLS. If copying fails, the field stays for the user.
function copy(text) {
  const field = copying.querySelector("textarea");
  field.value = text;
  copying.show();
  field.select();
  if (!document.execCommand("copy")) return;
  copying.close();
  if (!box.readOnly) box.focus();
}

// Safari allows copying only during the click, and the viewer would see that a frame too late.
function copyIfOffered(offer, ...points) {
  const isOnIt = ({ clientX: x, clientY: y }) =>
    x > offer.left && x < offer.right && y > offer.top && y < offer.bottom;
  if (offer && points.every(isOnIt)) copy(offer.text);
}

async function start() {
  const onAbort = (cause) => say(`The viewer has stopped (${cause}). Reload the page.`);
  const viewer = { wasmBinary: await fetchProgram(), box, say, copy, onAbort, isComposing: false, passedOn: "" };
  canvas.addEventListener("click", (event) => copyIfOffered(viewer.offer, event));
  let landing = null;
  canvas.addEventListener("touchstart", (event) => { landing = event.changedTouches[0]; });
  canvas.addEventListener("touchend", (event) => {
    const lift = event.changedTouches[0];
    if (Math.abs(lift.clientY - landing.clientY) < 10) copyIfOffered(viewer.offer, landing, lift);
  });
  box.addEventListener("compositionstart", () => { viewer.isComposing = true; });
  box.addEventListener("compositionend", () => { viewer.isComposing = false; });
  await createViewer(viewer);
}

canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("mousedown", (event) => {
  if (box.readOnly) return;
  event.preventDefault();  // which would take the keyboard from the box
  box.focus();
});
// Phones take the graphics from a hidden tab. The token is kept, so nothing but the view is lost.
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  say("The browser has taken the graphics away. If they do not come back, reload the page.");
});
canvas.addEventListener("webglcontextrestored", () => location.reload());
// The Back button, or another invitation to the same world.
window.addEventListener("popstate", () => location.reload());

start().catch((error) => say(`The viewer could not be loaded: ${error.message}. Reload the page.`));
