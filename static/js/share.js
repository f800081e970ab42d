// Copy and Share buttons. Over plain HTTP a browser withholds both functions, so copying falls
// back to the older way, and failing that leaves the text selected.

function reveal() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
  for (const button of document.querySelectorAll("[data-share]")) button.hidden = !navigator.share;
}
reveal();
addEventListener("htmx:afterSettle", reveal);

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

addEventListener("click", async ({ target }) => {
  const { copy: toCopy, share: toShare } = target.dataset ?? {};
  if (toCopy) {
    const copied = await copy(document.getElementById(toCopy));
    target.textContent = copied ? "Copied" : "Selected: now copy it";
  } else if (toShare) {
    const { value } = document.getElementById(toShare);
    // Closing the share sheet unused is no fault.
    navigator.share(/^https?:/.test(value) ? { url: value } : { text: value }).catch(() => {});
  }
});
