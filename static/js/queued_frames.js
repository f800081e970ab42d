// Against computer players, the answer to a move brings the frames that follow it. Each is shown
// when #follow would have asked for it, so cards come at an even pace on any connection.

const stage = document.getElementById("stage");

stage.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Frames-Ahead"] = "on";
});

// This listens after sheets.js, which holds the table still while a sheet is open.
addEventListener("htmx:confirm", (event) => {
  const [next, ...later] = stage.querySelectorAll(".ahead");
  if (!next || event.target.id !== "follow" || event.defaultPrevented) return;
  event.preventDefault();
  const settleDelay = htmx.config.defaultSettleDelay;
  htmx.swap(stage, next.dataset.frame, { swapStyle: "innerHTML", settleDelay });
  stage.append(...later);
});
