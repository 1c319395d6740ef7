// What any player may do about the company: read the table code, go home, and stand in for a dead phone.
import { announce, openDialog } from "/attention.js";
import { $, button, fill, make, say, setText } from "/dom.js";
import { askIfSure, order, table } from "/table.js";

export function drawCompany({ own, scene, seats, hosting }, before) {
  const person = own.seat ? seats[own.seat - 1].person : own.person, panel = $("requests");
  const known = before ? before.scene.requests.map(({ number }) => number) : [];
  for (const { number, question } of scene.requests) if (!known.includes(number)) announce(question);
  // Under an open question, so that it moves no choice from under a finger.
  const next = $(own.buttons.length ? "extras" : "standing");
  if (panel.nextElementSibling !== next) next.before(panel);
  fill("requests", scene.requests.map(({ asked, ...request }) => ({ ...request, isAsked: asked.includes(person) })), drawRequest);
  $("open-company").hidden = hosting; // the host's own page has all of it
  $("ask-to-host").hidden = hosting || !scene.host_is_away || scene.requests.length > 0;
}

function drawRequest({ number, question, wanted, isAsked }) {
  const agree = () => askIfSure(question, say("company.agreeing"), () => order("agree", number));
  return make(
    "div.panel.stack", {}, make("strong", {}, question), make("p.hint", {}, wanted),
    isAsked && button(say("company.agree"), agree, { "data-focus": `agree ${number}` }),
    isAsked && button(say("company.disagree"), () => order("disagree", number), { "data-focus": `disagree ${number}` }),
  );
}

$("ask-to-host").onclick = () => askIfSure(say("company.ask-to-host"), say("company.asking"), () => order("ask-to-host"));
$("open-company").onclick = () => {
  setText("how-to-join", table.book.invitation);
  openDialog("company");
};
$("go-home").onclick = () => {
  $("company").close();
  askIfSure(say("lobby.leave"), say("company.leaving"), () => order("go-home"));
};
