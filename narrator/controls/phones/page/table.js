// What this phone knows of the table, and its way of speaking to it.
import { $, later, make, openDialog, say, setText } from "/dom.js";

const SETTLING = 400; // a tap this soon after a question appears was meant for the one before
const LONGEST_NAME = 160; // far past the host's limit, and short enough to be sent

export const table = { frame: null, book: null, desk: null, send: () => false };

// A refusal goes where the player is looking.
export function refuse(reason) {
  const alert = [...document.querySelectorAll("dialog[open] [role=alert]")].pop() ?? $("refused");
  alert.replaceChildren(make("span", {}, reason));
  later("refusal", 12000, () => document.querySelectorAll("[role=alert]").forEach((each) => each.replaceChildren()));
}

export function sendOrSaySo(message) {
  document.querySelectorAll("[role=alert]").forEach((each) => each.replaceChildren());
  return table.send(message) || Boolean(refuse(say("line.not-sent")));
}

export const order = (verb, subject = "", value = "") => sendOrSaySo({ type: "order", verb, subject, value: String(value) });
export const canSend = (name) => name.length <= LONGEST_NAME || Boolean(refuse(say("join.too-long")));
export const whenSettled = (name, then) => later(name, SETTLING, then);

export function askIfSure(question, consequence, then) {
  setText("sure-heading", question);
  setText("sure-hint", consequence);
  $("sure-yes").setAttribute("aria-disabled", "true");
  whenSettled("sure", () => $("sure-yes").removeAttribute("aria-disabled"));
  $("sure-yes").onclick = () => {
    if (!$("sure-yes").hasAttribute("aria-disabled") && then()) $("sure").close();
  };
  openDialog("sure");
}
