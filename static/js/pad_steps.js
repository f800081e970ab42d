// The score pad's form for a hand, one step at a time: bid, trump, meld, tricks.
// It sends nothing itself. pad_outbox.js hears "pad:step" and "pad:write", and says "pad:shown".

const form = document.getElementById("hand-form");
const steps = [...form.querySelectorAll("[data-step]")];
const [keys, back] = [".keys", "[data-back]"].map((selector) => form.querySelector(selector));
const STEP_OF = { bidder: "bid", worthless_tricks: "tricks" };
let step = steps[0];

const named = (name) => steps.find((each) => each.dataset.step === name);
const boxesOf = (each) => [...each.querySelectorAll(".figure:not([hidden]) input")];
const board = () => document.getElementById("board");

// Whether the hand ended with its meld, as the board or the scorer has said.
const hasNoTricks = () => Boolean(board().dataset.settled) || (form.elements.ending?.value ?? "played") !== "played";

function boxAfterCurrent() {
  const boxes = boxesOf(step);
  const later = boxes.slice(boxes.findIndex((box) => box.matches(".is-current")) + 1);
  return later.find((box) => step !== named("tricks") || !box.value);
}

const isLast = () => step === named("tricks") && (hasNoTricks() || !boxAfterCurrent());

function relabel() {
  named("tricks").hidden = step !== named("tricks") || hasNoTricks();
  keys.classList.toggle("only-next", step === named("tricks") && hasNoTricks());
  keys.querySelector("[data-key=next]").textContent = isLast() ? "Write it" : "Next";
}

function show(next, box = boxesOf(next)[0]) {
  step = next;
  form.dataset.at = step.dataset.step;
  for (const each of steps) each.hidden = each !== step;
  keys.hidden = step === named("trump");
  back.hidden = step === steps[0];
  document.activeElement.blur(); // so that a box that had the focus starts afresh
  (box ?? step.querySelector("input")).focus({ preventScroll: true });
  relabel();
  form.dispatchEvent(new Event("pad:moved"));
}

// Where there is not room for all, the box matters most, then an error, then the keys.
function bringIntoView() {
  for (const each of [keys.hidden ? step : keys, form.querySelector(".alert"), step.querySelector(".is-current")]) {
    each?.scrollIntoView({ block: "nearest" });
  }
}

function stayAt(box) {
  show(step, box);
  bringIntoView();
}

function move(by) {
  form.querySelector(".errors").replaceChildren();
  show(steps[steps.indexOf(step) + by]);
  board().scrollIntoView();
  bringIntoView();
  form.dispatchEvent(new CustomEvent("pad:step", { detail: { isOnward: by > 0 } }));
}

function next() {
  const current = step.querySelector(".is-current");
  if (step === named("meld") && current) current.value ||= "0";
  if (isLast()) form.dispatchEvent(new Event("pad:write"));
  else if (boxAfterCurrent()) stayAt(boxAfterCurrent());
  else move(+1);
}

// Arrow keys click each radio button that they pass, and that must not count as choosing it. The
// click count (`detail`) can't tell them from taps: WebKit makes it 0 for a tap on a label too.
let isByKey = false;
addEventListener("keydown", () => (isByKey = true));
addEventListener("pointerdown", () => (isByKey = false));

form.addEventListener("click", ({ target }) => {
  if (!isByKey && target.name === "trump") move(+1);
  else if (target.closest("[data-key=next]")) next();
  else if (target.matches("[data-back] button")) move(-1);
  else if (!isByKey && target.name === "bidder") stayAt();
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-step] input")) return;
  event.preventDefault();
  if (!event.repeat) next();
});

for (const name of ["input", "focusin"]) form.addEventListener(name, relabel);
addEventListener("htmx:afterSettle", relabel);

// The form has been filled afresh. It opens at the step or field named, or else where it stops.
form.addEventListener("pad:shown", ({ detail: { at, side } }) => {
  const hasMeld = boxesOf(named("meld")).some((box) => box.value);
  const hasBid = form.elements.bid?.value;
  const stopped = hasMeld ? "tricks" : form.elements.trump.value ? "meld" : hasBid && "trump";
  const wanted = named(STEP_OF[at] ?? at) ?? named(stopped) ?? steps[0];
  show(wanted, wanted.querySelector(`#meld-${side}`) ?? undefined);
  if (wanted !== steps[0] || form.querySelector(".alert")) bringIntoView();
});

form.classList.add("in-steps");
form.querySelector("[data-without-script]").hidden = true;
for (const each of document.querySelectorAll("[data-with-script]")) each.hidden = false;
