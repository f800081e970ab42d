// The meld counter without page loads. Taps are sent one after another, each with the cards that
// the last one left, so that quick fingers lose none.

let queue = Promise.resolve();

function count(tap = {}) {
  queue = queue.then(async () => {
    const form = document.getElementById("counter");
    const values = { ...Object.fromEntries(new FormData(form)), ...tap };
    await htmx.ajax("get", form.action, { values, target: form, select: "#counter", swap: "outerHTML" });
    const now = new URLSearchParams(new FormData(document.getElementById("counter")));
    history.replaceState(null, "", `?${now}`);
    document.getElementById("announcer").textContent = document.querySelector(".total")?.textContent;
  }).catch(() => {}); // a lost connection loses this tap alone
}

addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter ?? {};
  count(name ? { [name]: value } : {});
});

addEventListener("change", ({ target }) => target.type === "radio" && count());
