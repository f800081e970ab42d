// A swap removes whatever had the focus. Hand it to the next thing to do, unless it is elsewhere.

const stage = document.getElementById("stage");

function refocus() {
  if (![document.body, stage].includes(document.activeElement)) return;
  const next =
    stage.querySelector("dialog[open] [data-focus]") ??
    stage.querySelector("[data-focus]:not(dialog *)");
  (next ?? stage).focus({ preventScroll: true });
}

stage.addEventListener("htmx:afterSettle", refocus);
stage.addEventListener("close", () => (stage.focus({ preventScroll: true }), refocus()), true);

// The Back button may bring back a table that has moved on since.
addEventListener("pageshow", (event) => event.persisted && location.reload());
