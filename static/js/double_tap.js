// A second tap on a form that is loading its next page is ignored. The server is safe from it too,
// but the browser would drop the first reply, and with it what that had to tell the player.

const IGNORED_FOR_MS = 3000;
let sent = { form: null, at: 0 };

addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (sent.form === event.target && Date.now() - sent.at < IGNORED_FOR_MS) event.preventDefault();
  else sent = { form: event.target, at: Date.now() };
});

addEventListener("pageshow", () => (sent.form = null)); // as after the Back button

// If the next page comes quickly, the second tap lands on that instead, and must not press anything.
const NEAR = 30;
const DOUBLE_TAP_MS = 600;
const SENT_BY = "tap that sent a form";
const before = JSON.parse(sessionStorage.getItem(SENT_BY));
let tap = null;

addEventListener("click", (event) => {
  tap = event.detail ? { x: event.x, y: event.y, at: Date.now() } : null;
  const isNear = before && tap && Math.hypot(tap.x - before.x, tap.y - before.y) < NEAR;
  if (isNear && tap.at - before.at < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}, true);

addEventListener("pagehide", () => sessionStorage.setItem(SENT_BY, JSON.stringify(sent.form && tap)));
