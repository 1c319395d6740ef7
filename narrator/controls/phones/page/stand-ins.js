// What the pages use, and Chromium 70 or Safari 13 lacks.

if (!Element.prototype.replaceChildren) {
  Element.prototype.replaceChildren = function (...children) {
    this.textContent = "";
    this.append(...children);
  };
}

const modals = [];

function hideWhatIsBehind() {
  const top = modals[modals.length - 1];
  for (const part of document.body.children) {
    if (top && part !== top) part.setAttribute("aria-hidden", "true");
    else part.removeAttribute("aria-hidden");
  }
}

function makeDialog(dialog) {
  dialog.setAttribute("role", "dialog");
  Object.defineProperty(dialog, "open", { get: () => dialog.hasAttribute("open"), set(open) { dialog.toggleAttribute("open", open); } });
  dialog.showModal = () => {
    dialog.open = true;
    dialog.style.zIndex = 3 + modals.push(dialog);
    hideWhatIsBehind();
  };
  dialog.close = () => {
    if (!dialog.open) return;
    dialog.open = false;
    if (modals.includes(dialog)) modals.splice(modals.indexOf(dialog), 1);
    hideWhatIsBehind();
    setTimeout(() => dialog.dispatchEvent(new Event("close")));
  };
}

if (!document.createElement("dialog").showModal) {
  document.querySelectorAll("dialog").forEach(makeDialog);
  addEventListener("keydown", ({ key }) => {
    const top = modals[modals.length - 1];
    if (!top || key !== "Escape") return;
    top.dispatchEvent(new Event("cancel"));
    top.close();
  });
  addEventListener("focusin", ({ target }) => {
    const top = modals[modals.length - 1];
    if (top && !top.contains(target)) top.querySelector("h2").focus();
  });
}
