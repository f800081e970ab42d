// Handling your cards: one or two taps to play by touch, the reason for a dimmed card, and arrow keys.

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

const nameOf = (card) => card.getAttribute("aria-label").split(",")[0];

// A move that is on its way will be made, however long that takes, so no other may be chosen.
addEventListener("htmx:beforeRequest", ({ target }) => {
  if (!target.matches(".mine, #shortcut, .panel, .panel form, .question form")) return;
  document.getElementById("table").classList.add("sending");
  target.closest("dialog")?.close();
  const card = target.querySelector(".lifted");
  tell(card ? `Playing the ${nameOf(card)}…` : "Sending…");
});

function handleCard(event) {
  if (event.target.closest(".sending :is(.mine, .panel)")) return event.preventDefault();
  const card = event.target.closest("#hand button");
  if (!card || card.classList.contains("lifted")) return;
  document.querySelector("#hand .lifted")?.classList.remove("lifted");
  if (card.dataset.why) {
    event.preventDefault();
    tell(card.dataset.why, { notice: true });
    return;
  }
  card.classList.add("lifted");
  if (touching && document.getElementById("table").dataset.taps === "two") {
    event.preventDefault();
    tell(`Tap again to play the ${nameOf(card)}.`);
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
