// The sheet opens when htmx has filled it. While it is open, the table waits.

const sheet = document.getElementById("sheet");

sheet.addEventListener("htmx:afterSwap", () => sheet.open || sheet.showModal());
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

addEventListener("htmx:confirm", (event) => {
  if (sheet.open && event.target.id === "follow") event.preventDefault();
});
