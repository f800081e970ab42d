// Stepping through a replay by the arrow keys.

const KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

addEventListener("keydown", (event) => {
  const button = document.getElementById(KEYS[event.key]);
  if (!button || event.altKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  button.click();
});

addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.target.id !== "replay") return;
  history.replaceState(null, "", detail.xhr.responseURL); // so that a reload keeps the place
  document.getElementById("announcer").textContent = document.getElementById("caption").textContent;
});
