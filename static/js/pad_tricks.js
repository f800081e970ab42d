// The score pad's boxes for tricks: the last side's fills itself in, a side with no points is asked
// whether it took a trick, and in a game for chips only the bidder's boxes are shown.

const form = document.getElementById("hand-form");
const boxes = [...form.querySelectorAll("[name=tricks]")];

function fillIn(typedIn) {
  const step = typedIn.closest("[data-step]");
  if ("bidderOnly" in step.dataset) return;
  delete typedIn.dataset.filled;
  const open = boxes.filter((box) => box !== typedIn && (!box.value || "filled" in box.dataset));
  const last = open[0] ?? boxes.at(-1);
  if (open.length > 1 || last === typedIn) return;
  const taken = boxes.reduce((sum, box) => sum + (box === last ? 0 : Number(box.value)), 0);
  const left = step.dataset.trickTotal - taken;
  last.value = typedIn.value && left >= 0 ? left : "";
  last.dataset.filled = "";
}

function showWhatApplies() {
  for (const question of form.querySelectorAll("[data-if-zero]")) {
    question.hidden = document.getElementById(question.dataset.ifZero).value !== "0";
  }
  const bidder = form.elements.bidder?.value;
  for (const step of form.querySelectorAll("[data-bidder-only]")) {
    for (const [side, row] of step.querySelectorAll(".figure").entries()) {
      row.hidden = Boolean(bidder) && String(side) !== bidder;
      if (row.hidden) row.querySelector("input").value = "";
    }
  }
}

form.addEventListener("input", ({ target }) => {
  if (boxes.includes(target)) fillIn(target);
  showWhatApplies();
});
form.addEventListener("pad:shown", showWhatApplies);
showWhatApplies();
