// Lists the entries that this browser has kept for a pad and the site has not taken. It also runs
// for someone who has since handed the score on, so that they can read the figures out.

const list = document.getElementById("unsent");
const storageKey = list.dataset.address;

function show() {
  const waiting = JSON.parse(localStorage.getItem(storageKey))?.waiting ?? [];
  const rows = waiting.map(({ words }) => Object.assign(document.createElement("li"), { textContent: words }));
  list.replaceChildren(...rows);
  document.getElementById("never-sent")?.toggleAttribute("hidden", !rows.length);
}

document.getElementById("forget-unsent")?.addEventListener("click", () => {
  localStorage.removeItem(storageKey);
  show();
});
addEventListener("pad:stored", show);
show();
