// A tap on the felt brings the next move at once.

const SETTLES_IN = 600;
const stage = document.getElementById("stage");
let skippedAt = 0;

stage.addEventListener("click", (event) => {
  if (event.target.closest(".felt, .cover") && event.target.closest("button, select, a")) {
    // Someone who is tapping through the pauses must not bid with a button that has just appeared.
    if (Date.now() - skippedAt < SETTLES_IN) {
      event.preventDefault();
      event.stopPropagation();
    }
  } else if (event.target.closest(".felt") && !stage.querySelector(".my-turn, .cover")) {
    skippedAt = Date.now();
    const follow = document.getElementById("follow");
    if (follow) htmx.trigger(follow, "skip");
  }
}, true);
