// Handling your cards: two taps to play by touch, the reason for a dimmed card, and arrow keys.

let touching = false;

// By touch, a card that merely has the focus must not look like one that has had its first tap.
function byTouch(isTouch) {
  touching = document.body.classList.toggle("by-touch", isTouch);
}

function tell(text, { notice = false } = {}) {
  const prompt = document.getElementById("prompt");
  prompt.textContent = text;
  prompt.classList.toggle("notice", notice);
  document.getElementById("announcer").textContent = text;
}

// Some browsers call every click a mouse click, so the press before it is what tells.
addEventListener("pointerdown", (event) => byTouch(event.pointerType !== "mouse"), true);
addEventListener("keydown", () => byTouch(false), true);

function handleCard(event) {
  const card = event.target.closest("#hand button");
  if (!card || card.classList.contains("lifted")) return;
  document.querySelector("#hand .lifted")?.classList.remove("lifted");
  if (card.dataset.why) {
    event.preventDefault();
    tell(card.dataset.why, { notice: true });
    return;
  }
  card.classList.add("lifted");
  if (touching) {
    event.preventDefault();
    tell(`Tap again to play the ${card.getAttribute("aria-label").split(",")[0]}.`);
  }
}
addEventListener("click", handleCard, true);

addEventListener("keydown", (event) => {
  const cards = [...document.querySelectorAll("#hand :is(button, input)")];
  const here = cards.indexOf(event.target);
  const next = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
  if (here < 0 || next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  cards.at(next % cards.length).focus();
});
