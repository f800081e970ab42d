// A tap on the felt brings the next move at once.

const stage = document.getElementById("stage");

stage.addEventListener("click", ({ target }) => {
  const follow = document.getElementById("follow");
  if (follow && target.closest(".felt") && !stage.querySelector(".my-turn, .cover")) {
    htmx.trigger(follow, "skip");
  }
});
