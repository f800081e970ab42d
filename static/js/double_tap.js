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
