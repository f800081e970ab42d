// A swap removes whatever had the focus. Hand it to the next thing to do, unless it is elsewhere.
// With enlarged text the table is taller than the screen, so the page scrolls to that thing too.

const stage = document.getElementById("stage");

function nextStep() {
  return (
    stage.querySelector("dialog[open] [data-focus]") ??
    stage.querySelector("[data-focus]:not(dialog *)")
  );
}

function refocus() {
  if (![document.body, stage].includes(document.activeElement)) return;
  const next = nextStep();
  (next ?? stage).focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

stage.addEventListener("htmx:afterSettle", refocus);
stage.addEventListener("close", ({ target }) => {
  if (!target.matches(".cover")) return; // a question gives the focus back by itself
  stage.focus({ preventScroll: true });
  refocus();
}, true);
nextStep()?.scrollIntoView({ block: "nearest" });

// The Back button may bring back a table that has moved on since.
addEventListener("pageshow", (event) => event.persisted && location.reload());
