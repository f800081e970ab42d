// A card that is the only legal one is lifted, and after a beat it is played.

let timer;

function playForcedCard() {
  clearInterval(timer);
  const form = document.querySelector("[data-forced]");
  if (!form) return;
  const card = form.querySelector(`button[data-card="${form.dataset.forced}"]`);
  card.classList.add("lifted");
  document.getElementById("prompt").textContent = "Playing your only legal card…";
  timer = setInterval(() => {
    if (document.querySelector("dialog[open]")) return; // the player is reading something
    clearInterval(timer);
    card.classList.add("lifted"); // a tap on a dimmed card may have lowered it
    card.click();
  }, form.dataset.delay);
}

playForcedCard();
addEventListener("htmx:load", ({ target }) => target.id === "table" && playForcedCard());
