// Finding the table, and taking a seat.
import { $, button, say, setText } from "/dom.js";
import { recall } from "/line.js";
import { canSend, fillButtons, sendOrSaySo } from "/table.js";

export function drawJoin({ joining, free, offline, why }) {
  setText("join-heading", say(`join.${joining}`));
  setText("farewell", why);
  $("closed-hint").hidden = joining !== "closed";
  $("newcomer").hidden = joining === "moving";
  const named = [...free.filter((tag) => tag.name), ...(joining === "moving" ? [] : offline)];
  $("named").hidden = !named.length;
  fillButtons("named-seats", named, (tag) => button(say("join.take", tag), () => sendOrSaySo({ type: "claim", person: tag.person })));
}

$("name").value = recall("name");
$("code-screen").onsubmit = (event) => {
  event.preventDefault();
  sendOrSaySo({ type: "code", code: $("code").value });
};
$("newcomer").onsubmit = (event) => {
  event.preventDefault();
  if (canSend($("name").value)) sendOrSaySo({ type: "join", name: $("name").value });
};
