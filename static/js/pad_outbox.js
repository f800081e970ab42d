// Sending the score pad's entries. What is typed, and every entry that the site has not yet taken,
// is kept in the browser's storage, so neither a locked phone nor a lost signal loses it.
// Each entry names its line, which makes it safe to send again.

const RETRY_MS = 3000;
const PATIENCE_MS = 5000;
const [area, notice, hand, penalty] = ["entry", "outbox", "hand-form", "penalty-form"].map((id) =>
  document.getElementById(id),
);
const board = () => document.getElementById("board").dataset;
const storageKey = area.dataset.address;
let line = Number(board().nextLine); // the line that the hand in the form is for
let isTyped = false;
let isSending = false;
let isOffline = false;

// `typing` is the hand in the form, and `waiting` the entries to send. One that the site has
// refused gains an `error`, and goes back in its form until it is mended or cleared.
const stored = () => JSON.parse(localStorage.getItem(storageKey)) ?? { waiting: [] };
const refused = (form) => stored().waiting.find((entry) => entry.error && entry.form === form.id);

function store(change) {
  const state = stored();
  change(state);
  if (state.typing || state.waiting.length) localStorage.setItem(storageKey, JSON.stringify(state));
  else localStorage.removeItem(storageKey);
  dispatchEvent(new Event("pad:stored"));
}

function inWords(form) {
  const filled = [...form.querySelectorAll("input:checked:not([value=played]), input[inputmode], #note")];
  const label = (input) => input.dataset.words ?? input.labels[0].textContent.trim();
  const said = (input) => (input.type === "text" ? `${label(input)} ${input.value}` : label(input));
  return filled.filter(({ value }) => value).map(said).join(", ");
}

function read(form) {
  const fields = new URLSearchParams(new FormData(form));
  fields.delete("csrfmiddlewaretoken");
  return { form: form.id, fields: String(fields), words: inWords(form), at: form.dataset.at, line };
}

function fill(form, { fields = "ending=played", at, error = "" } = {}) {
  const values = new URLSearchParams(fields);
  const inputs = [...form.querySelectorAll("input:not([type=hidden])")];
  for (const input of inputs) {
    const own = values.getAll(input.name);
    if (input.type !== "text") input.checked = own.includes(input.value);
    else input.value = own[inputs.filter(({ name }) => name === input.name).indexOf(input)] ?? "";
  }
  for (const fold of form.querySelectorAll("details")) {
    fold.open = Boolean(fold.querySelector(":checked:not([value=played])"));
  }
  showError(form, error, at);
}

function showError(form, error, at) {
  const errors = form.querySelector(".errors");
  errors.innerHTML = error;
  if (form === penalty) form.closest("details").open = Boolean(error);
  const detail = { at: errors.firstElementChild?.dataset.field || at };
  form.dispatchEvent(new CustomEvent("pad:shown", { detail }));
  if (error && form === penalty) errors.scrollIntoView({ block: "nearest" });
}

function showHand() {
  const { typing } = stored();
  isTyped = Boolean(typing);
  line = typing?.line ?? line;
  fill(hand, refused(hand) ?? typing);
}

function showWaiting() {
  const { waiting } = stored();
  if (!isTyped) line = Math.max(line, board().nextLine, ...waiting.map((entry) => entry.line + 1));
  area.hidden = !board().mayWrite && !waiting.length;
  const held = waiting.length - (waiting[0]?.error ? 1 : 0);
  notice.hidden = !held || !(isOffline || waiting[0].error);
  const count = held === 1 ? "One entry is" : `${held} entries are`;
  notice.firstElementChild.textContent = `${count} kept on this phone, and not yet in the totals. ${
    isOffline ? "Carry on until there is a signal." : "Put this one right first."
  }`;
}

// Returns "" if the site took it, the error if it refused it, and null if it did not answer.
async function post(url, { fields, line }) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const headers = { "HX-Request": "true", "X-CSRFToken": hand.elements.csrfmiddlewaretoken.value };
  const request = { method: "POST", body: new URLSearchParams(fields), headers, signal: patience.signal };
  try {
    const reply = await fetch(`${url.split("?")[0]}?line=${line}`, request);
    if (reply.headers.has("HX-Redirect")) location.assign(reply.headers.get("HX-Redirect"));
    else htmx.trigger(document.body, "pad-changed");
    if (reply.status === 204) return "";
    return reply.headers.has("Entry-Refused") ? await reply.text() : null;
  } catch {
    return null;
  }
}

async function send() {
  const [entry] = stored().waiting;
  if (isSending || !entry || entry.error) return;
  const form = document.getElementById(entry.form);
  isSending = true;
  const error = await post(form.action, entry);
  isSending = false;
  isOffline = error === null;
  // Another tab may have sent it meanwhile.
  const isSame = (first) => first?.line === entry.line && first.fields === entry.fields;
  if (!isOffline && isSame(stored().waiting[0])) {
    store(({ waiting }) => (error ? (waiting[0].error = error) : waiting.shift()));
    if (error) fill(form, stored().waiting[0]);
  }
  showWaiting();
  if (!isOffline) await send();
}

async function write(form) {
  if (form.matches("[aria-busy]")) return;
  const entry = read(form);
  const mended = refused(form);
  // Only once the scorer has been told that its line is taken does an entry move to the next.
  const told = form.querySelector(".errors [data-field='']")?.dataset.nextLine;
  if (mended) entry.line = Math.max(mended.line, told ?? 0);
  else line += 1;
  store((state) => {
    if (mended) state.waiting[0] = entry;
    else state.waiting.push(entry);
    if (!mended && form === hand) delete state.typing;
    if (state.typing) state.typing.line = line;
  });
  form.setAttribute("aria-busy", "true");
  if (!isOffline) await send();
  form.removeAttribute("aria-busy");
  if (refused(form)) return;
  if (form === hand) showHand();
  else fill(penalty);
  showWaiting();
  document.getElementById("board").scrollIntoView();
}

function keepTyping() {
  if (hand.matches("[aria-busy]")) return;
  if (refused(hand)) return store(({ waiting }) => Object.assign(waiting[0], read(hand), { line: waiting[0].line }));
  isTyped = true;
  store((state) => (state.typing = read(hand)));
}

function discard(form) {
  if (refused(form)) store(({ waiting }) => waiting.shift());
  else if (form === hand) store((state) => delete state.typing);
  if (form === penalty) fill(penalty);
  else showHand();
  line = Number(board().nextLine);
  if (form === hand && !isTyped) post(hand.dataset.draft, { fields: "discard=yes", line });
  showWaiting();
}

hand.addEventListener("input", keepTyping);
hand.addEventListener("pad:write", () => write(hand));

// The watchers see each step, and a wrong figure is caught at once.
async function sendDraft() {
  if (isOffline) return;
  const sent = read(hand);
  const error = await post(hand.dataset.draft, sent);
  if (!error || sent.line !== line) return;
  showError(hand, error);
  keepTyping();
}

// Leaving for the meld counter with no signal would end on the browser's error page.
async function openCounter(button) {
  const sent = read(hand);
  const answer = await post(hand.dataset.draft, { ...sent, fields: `${sent.fields}&count=${button.value}` });
  if (answer !== "") showError(hand, answer ?? document.getElementById("no-counter").innerHTML);
}

hand.addEventListener("pad:step", ({ detail: { isOnward } }) => {
  keepTyping();
  if (isOnward) sendDraft();
});
hand.elements.moon?.addEventListener("change", () => hand.dataset.at === "tricks" && sendDraft());

area.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  event.preventDefault();
  if (submitter?.name === "count") openCounter(submitter);
  else if (submitter?.name === "discard") discard(form);
  else write(form);
});

addEventListener("htmx:afterSettle", () => {
  // A hand written elsewhere is the one that the site had put in this form.
  if (!isTyped && !stored().waiting.length && board().nextLine > line) fill(hand);
  showWaiting();
});

// After the meld counter, or a wrong entry sent as a plain form, the page is newer than the storage.
const side = new URLSearchParams(location.search).get("counted");
if (side !== null || hand.querySelector(".alert")) {
  const at = hand.querySelector(".alert")?.dataset.field ?? "meld";
  hand.dispatchEvent(new CustomEvent("pad:shown", { detail: { at, side: Number(side) } }));
  history.replaceState(null, "", area.dataset.address);
  keepTyping();
} else if (stored().typing || refused(hand)) {
  showHand();
} else {
  showError(hand, "");
}
if (refused(penalty)) fill(penalty, refused(penalty));
showWaiting();
send();
setInterval(send, RETRY_MS);
