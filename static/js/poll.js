// Among friends, #follow polls the server. This adds to each poll, and slows polling down
// when no one is looking.

const HERE_EVERY = 16_000; // the server counts someone away after 45 seconds
const IDLE_AFTER = 180_000;
const REST = { idle: 3000, hidden: 5000, forgotten: 30_000 };
const FORGOTTEN_AFTER = 1_800_000;
const PHRASE_STAYS = 7000;
const LONGEST_PRESS = 5000;
const CLICK_ARRIVES_WITHIN = 60;

let lastAsked = 0;
let lastHere = Date.now();
let lastActivity = Date.now(); // a move at the table, or a touch of this page
let wasQuiet = false;

const isPoll = (event) => event.detail.elt.id === "follow";

function rest() {
  const still = Date.now() - lastActivity;
  if (still > FORGOTTEN_AFTER) return REST.forgotten;
  if (document.hidden) return REST.hidden;
  return still > IDLE_AFTER ? REST.idle : 0;
}

for (const sign of ["pointerdown", "keydown", "visibilitychange"]) {
  addEventListener(sign, () => (lastActivity = Date.now()), true);
}

addEventListener("htmx:confirm", (event) => {
  if (isPoll(event) && wasQuiet && Date.now() - lastAsked < rest()) event.preventDefault();
});

addEventListener("htmx:configRequest", (event) => {
  if (!isPoll(event)) return;
  const { parameters } = event.detail;
  lastAsked = Date.now();
  if (document.querySelector("dialog[open]:not(.fleeting)")) parameters.hold = "";
  if (!document.hidden && lastAsked - lastHere > HERE_EVERY) parameters.here = "";
});

addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
  const saidHere = requestConfig.formData.has("here");
  if (saidHere) lastHere = Date.now();
  wasQuiet = xhr.status === 204 || xhr.getResponseHeader("HX-Reswap") === "none";
  if (!wasQuiet && !saidHere) lastActivity = Date.now();
});

// A button that is replaced between the press and the release gets no click.
let pressedAt = 0;
addEventListener("pointerdown", () => (pressedAt = Date.now()), true);
for (const release of ["pointerup", "pointercancel"]) {
  addEventListener(release, () => setTimeout(() => (pressedAt = 0), CLICK_ARRIVES_WITHIN), true);
}

addEventListener("skip", () => (pressedAt = 0), true); // that press is over, and wants an answer

// An update is dropped during a press, or if the table has been replaced since or is about to be.
// The next poll asks for it again.
addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { elt } = detail.requestConfig;
  const outdated = !elt.isConnected || document.querySelector("#onward .htmx-request");
  const pressing = Date.now() - pressedAt < LONGEST_PRESS;
  if (elt.id === "follow" && (outdated || pressing)) detail.shouldSwap = false;
});

// Nor are buttons replaced by the same ones, which would take the focus from them.
function meaning(element) {
  const values = [...element.querySelectorAll("button")].map((button) => button.value);
  return `${element.textContent.trim()} ${values}`;
}
addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { target, fragment } = detail;
  if (target.matches("#onward, #asides") && meaning(target) === meaning(fragment)) {
    detail.shouldSwap = false;
  }
});

function fadePhrases() {
  for (const phrase of document.querySelectorAll(".says, .said")) {
    setTimeout(() => phrase.remove(), PHRASE_STAYS);
  }
}
fadePhrases();
addEventListener("htmx:afterSettle", fadePhrases);
