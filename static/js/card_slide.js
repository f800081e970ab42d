// A played card slides to the trick at once, without waiting for the server, and slides back
// if the server refuses it.

const SLIDE_MS = 240;
const stage = document.getElementById("stage");
let sent = null; // the card, where it lay in the hand and on the felt, and when it left

function slide(card, from, elapsed = 0) {
  if (!card || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const to = card.getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  const frames = { transform: [start, "none"], transformOrigin: ["0 0", "0 0"] };
  card.animate(frames, { duration: SLIDE_MS, easing: "ease-out" }).currentTime = elapsed;
}

stage.addEventListener("htmx:beforeRequest", ({ target }) => {
  const held = target.matches(".mine") && target.querySelector(".lifted");
  const card = held && held.querySelector(".card"); // gone already if the move is being sent again
  if (!card) return;
  const inHand = card.getBoundingClientRect();
  const played = document.createElement("li");
  played.className = "south";
  played.dataset.played = held.dataset.card;
  played.append(card);
  stage.querySelector(".trick").append(played);
  held.classList.remove("is-trump", "is-new", "is-melded");
  sent = { name: held.dataset.card, inHand, onFelt: card.getBoundingClientRect(), at: Date.now() };
  slide(card, inHand);
});

stage.addEventListener("htmx:afterSwap", () => {
  if (!sent || stage.querySelector(".sending")) return;
  const played = stage.querySelector(`.south[data-played="${sent.name}"]`);
  if (played) {
    played.classList.remove("arrives");
    slide(played.querySelector(".card"), sent.inHand, Date.now() - sent.at);
  } else {
    slide(stage.querySelector(`[data-card="${sent.name}"] .card`), sent.onFelt);
  }
  sent = null;
});
