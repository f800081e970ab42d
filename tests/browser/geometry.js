// Run in a page, this returns a line for each rule of layout that the page breaks.
// mustFit: nothing may need scrolling. isTable: controls must be big enough for a finger too.

const [{ mustFit, isTable }] = arguments;
const faults = new Set();
const root = document.documentElement;
const layer = document.querySelector("#sheet[open], .question[open]") ?? document.body;
const all = (selector) => [...layer.querySelectorAll(selector)].filter(isShown);
const box = (element) => element.getBoundingClientRect();

function isShown(element) {
  if (!element.getClientRects().length || getComputedStyle(element).visibility === "hidden") return false;
  if (element.closest("details:not([open]) > :not(summary), .sprite, option, textarea")) return false;
  for (let each = element; each; each = each.parentElement) {
    if (getComputedStyle(each).clipPath === "inset(50%)") return false;
  }
  return true;
}

function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > 2 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
}

function checkScrolling() {
  if (root.scrollWidth > innerWidth) faults.add(`scrolls sideways to ${root.scrollWidth}`);
  if (mustFit && root.scrollHeight > innerHeight) faults.add(`scrolls down to ${root.scrollHeight}`);
  for (const body of all(".cover-body, .sheet-body")) {
    if (body.scrollWidth > body.clientWidth + 1) faults.add(`${body.className} scrolls sideways`);
  }
}

function checkCards() {
  if (layer.querySelector("#hand")?.scrollTop) faults.add("the hand has scrolled inside itself");
  for (const card of all("#hand .card, [data-played] .card")) {
    const { left, right, bottom, width } = box(card);
    const isBelow = bottom + scrollY > root.scrollHeight + 1;
    if (left < 0 || right > innerWidth || isBelow) faults.add("a card is off the screen");
    if (card.closest("[data-played]") && width < 40) faults.add(`a played card is ${width} px wide`);
  }
}

// Nothing may lie over these, so none may overlap another that is not part of it.
function checkOverlaps() {
  const parts = all(".side, .contract, .word, .tips, .cover, .panel, .trick, .portrait, .name, .call, .kitty, .stock, .melded, .examples, .coach-says, #prompt, #hand, .tool");
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1)) {
      const isApart = !one.contains(other) && !other.contains(one);
      if (isApart && overlap(box(one), box(other))) {
        faults.add(`${one.id || one.classList[0]} overlaps ${other.id || other.classList[0]}`);
      }
    }
  }
}

// A word must be whole, and inside the screen and whatever clips it or is drawn round it.
function checkWords() {
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || text.parentElement.closest("svg") || !isShown(text.parentElement)) continue;
    let [left, right] = [0, innerWidth];
    for (let each = text.parentElement; each !== document.body; each = each.parentElement) {
      if (getComputedStyle(each).overflowX !== "visible" || each.matches(".button, .side, .panel, .paper")) {
        [left, right] = [Math.max(left, box(each).left), Math.min(right, box(each).right)];
      }
    }
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()].filter((line) => line.width);
      const mustBeWhole = /\d/.test(word) || (isTable && text.parentElement.closest("bdi"));
      if (mustBeWhole && new Set(lines.map((line) => Math.round(line.top))).size > 1) faults.add(`broken: ${word}`);
      if (lines.some((line) => line.left < left - 1 || line.right > right + 1)) faults.add(`cut: ${word}`);
    }
  }
}

function checkTargets() {
  for (const target of all("[data-card], button, select, a:not(p > a), .links a")) {
    target.scrollIntoView({ block: "center" });
    const { left, top, width, height } = box(target);
    const card = target.dataset.card;
    // A card is measured from its top left corner, the part that its neighbours leave free.
    const [x, y] = card ? [left + 22, top + 22] : [left + width / 2, top + height / 2];
    // The probes stop a pixel short, since browsers round the point to a whole one.
    const probes = [[-20, 0], [20, 0], [0, -20], [0, 20], ...(card ? [[20, 20]] : [])];
    const isFree = probes.every(([dx, dy]) => target.contains(document.elementFromPoint(x + dx, y + dy)));
    if (!isFree || Math.min(width, height) < 43.9) {
      faults.add(`under 44 px: ${card ? "a card" : target.textContent.trim()}`);
    }
  }
}

root.style.scrollbarWidth = "none"; // as on a phone, where it takes no taps
scrollTo(0, 0);
checkScrolling();
checkOverlaps();
checkWords();
if (isTable) checkTargets();
scrollTo(0, 0);
checkCards();
layer.querySelector(".sheet-body")?.scrollTo(0, 0);
return [...faults];
