// The sheet opens when htmx has filled it. While it is open, the table waits.

const sheet = document.getElementById("sheet");

sheet.addEventListener("htmx:afterSwap", ({ target }) => target === sheet && !sheet.open && sheet.showModal());
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
sheet.addEventListener("close", () => sheet.querySelector("[hx-trigger^=load]")?.remove()); // or it would open again

// A refusal is shown in the sheet, and a request with nothing to show for it closes it.
sheet.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if ([409, 429].includes(detail.xhr.status)) Object.assign(detail, { shouldSwap: true, isError: false });
  if (detail.xhr.status === 204) sheet.close();
});

addEventListener("htmx:confirm", (event) => {
  if (sheet.open && event.target.matches("#follow:not([data-friends])")) event.preventDefault();
});

// "Concede this hand?" and its like are in the page already.
addEventListener("click", (event) => {
  const button = event.target.closest("[data-opens], [data-closes]");
  if (!button || event.defaultPrevented) return;
  event.preventDefault();
  if (button.dataset.opens) document.getElementById(button.dataset.opens).showModal();
  else button.closest("dialog").close();
});
