// The meld counter without page loads. Taps are sent one after another, each with the cards that
// the last one left, and each until it gets through, so that none is lost.

const RETRY_MS = 1500;
const status = document.getElementById("connection");
let queue = Promise.resolve();

async function send(tap) {
  const form = document.getElementById("counter");
  const values = { ...Object.fromEntries(new FormData(form)), ...tap };
  const how = { values, target: form, select: "#counter", swap: "outerHTML" };
  await htmx.ajax("get", form.action, how).catch(() => {});
  return !form.isConnected;
}

function count(tap = {}) {
  queue = queue.then(async () => {
    while (!(await send(tap))) {
      status.textContent = "Reconnecting…";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    status.textContent = "";
    const now = new URLSearchParams(new FormData(document.getElementById("counter")));
    history.replaceState(null, "", `?${now}`);
    document.getElementById("announcer").textContent = document.querySelector(".total").textContent;
  });
}

addEventListener("submit", (event) => {
  if (event.target.id !== "counter") return;
  event.preventDefault();
  const { name, value } = event.submitter ?? {};
  count(name ? { [name]: value } : {});
});

addEventListener("change", ({ target }) => target.type === "radio" && count());
