// The first player to reach a duplicate board waits while the computer players play it.

const button = document.querySelector("[data-deals]");
const label = button?.textContent;

button?.form.addEventListener("submit", () => (button.textContent = "Dealing…"));
addEventListener("pageshow", () => button?.replaceChildren(label)); // as after the Back button
