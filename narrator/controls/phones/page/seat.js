// A seated phone: the narrator's words, the table, the result of the game, and what can be looked up.
import { SHORT, drawQuestion, forgetQuestion } from "/ask.js";
import { announce, dialogInFront, openDialog } from "/attention.js";
import { drawCast, drawScores, drawSeat, drawStory, seatsOf } from "/book.js";
import { forgetCaptions, keptCaptions, takeCaptions } from "/captions.js";
import { drawCard, hideCard, isHeld } from "/card.js";
import { drawCompany } from "/company.js";
import { $, button, clock, endOf, fill, make, say, setText } from "/dom.js";
import { keep } from "/line.js";
import { changeButton, followEdit } from "/lobby.js";
import { askIfSure, sendOrSaySo, table } from "/table.js";

let endsAt = null, captionInView = null, captionsHeight = 0, sureOf = null, winner = "";

export function drawSeated(frame, before) {
  const { own, scene } = frame, inLobby = frame.joining === "open";
  if (!before || before.own.name !== own.name) keep("name", own.name);
  if (before && before.title !== frame.title) announce(frame.title);
  if (before && before.own.alive && !own.alive) announce(say("seat.now-out"));
  if (frame.status && (!before || before.status !== frame.status)) announce(frame.status);
  if (before && before.joining === "open" && !inLobby) forgetCaptions();
  endsAt = endOf(frame);
  $("seat-screen").classList.toggle("choosing", own.buttons.length > 0 && !own.one_tap);
  $("hold").hidden = !own.card.length;
  $("welcome").hidden = !inLobby || frame.hosting;
  const host = frame.seats.find((tag) => tag.seat === scene.host);
  setText("welcome-hint", host ? say("lobby.waiting", host) : say("lobby.pad"));
  setText("standing", table.book.winner ? "" : own.standing);
  setText("headline", own.buttons.length || frame.night ? "" : scene.headline);
  setText("table-heading", say(inLobby ? "lobby.players" : "seat.table"));
  $("needed").hidden = frame.sky !== "day";
  $("table").hidden = !inLobby && Boolean(table.book.winner);
  for (const { text } of takeCaptions(frame)) if ($("speak-captions").checked) announce(text);
  drawCaptions();
  drawTable(frame);
  drawCompany(frame, before);
  followEdit(frame);
  if (!own.card.length || !before || before.night !== frame.night) hideCard();
  else if ($("card").open) drawCard();
  const hadFocus = $("ask").contains(document.activeElement) || document.activeElement === $("confirm");
  const fresh = drawQuestion(frame), living = (each) => each.seats.filter((tag) => tag.alive).length;
  drawProgress();
  if (fresh && own.buttons.length) turnToQuestion(own);
  else if (before && !own.buttons.length && (fresh || before.title !== frame.title || living(before) !== living(frame))) {
    // The news is at the top, and a zoomed page would stay at its foot.
    if (hadFocus) $("title").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

function turnToQuestion(own) {
  // Behind a dialog, a question that waits for this very player would be neither seen nor announced.
  if (own.progress[1] || !own.alive) {
    if (!isHeld()) hideCard();
    for (const id of ["settings", "story", "roles"]) $(id).close();
  }
  if (dialogInFront()) return announce($("ask-heading").textContent);
  // Focus goes to a heading that says the same on every phone, never to a secret.
  $("ask-heading").focus({ preventScroll: true });
  if (SHORT.matches) $("ask-heading").scrollIntoView();
  else scrollTo(0, 0);
}

export function leaveSeat() {
  hideCard();
  forgetQuestion();
  forgetCaptions();
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  $("hold").hidden = true;
}

function drawCaptions() {
  if (!table.frame) return;
  const { status, joining } = table.frame, { texts, reading } = keptCaptions(drawCaptions), box = $("captions");
  box.hidden = joining === "open" && !(table.book.winner && texts.length);
  fill("captions", status ? [...texts, status] : texts, (text) => make("p", {}, text));
  [...box.children].forEach((line, place) => line.classList.toggle("read", place < reading));
  const current = status ? box.lastChild : box.children[reading];
  if (current && (current !== captionInView || box.clientHeight !== captionsHeight)) box.scrollTop = current.offsetTop;
  [captionInView, captionsHeight] = [current, box.clientHeight];
}

function drawProgress() {
  if (!table.frame) return;
  const { own } = table.frame, [count, total] = own.progress;
  const text = [total ? say("seat.progress", { count, total }) : "", clock(endsAt)].filter(Boolean).join(" · ");
  $("stir").hidden = !total;
  setText("progress", text);
  setText("table-progress", own.buttons.length ? "" : text);
}

function drawTable(frame) {
  const { own } = frame, inLobby = frame.joining === "open";
  const seats = seatsOf(frame).map((tag) => ({
    ...tag, marks: tag.seat === own.seat ? ["you", ...tag.marks] : tag.marks, changes: inLobby && (frame.hosting || tag.seat === own.seat),
  }));
  fill("seats", seats, (tag) => {
    const row = drawSeat(tag);
    if (tag.changes) row.append(changeButton(tag));
    return row;
  });
  fill("extras", own.extras, ({ label, about, value, action }) => button(label, () => {
    const prompt = sureOf = table.frame.own.extras_prompt;
    askIfSure(label, say("seat.table-hears", { about }), () => sendOrSaySo({ type: "tap", run: table.frame.run, prompt, value, action }));
  }));
  if (sureOf !== null && sureOf !== own.extras_prompt) {
    $("sure").close();
    sureOf = null;
  }
}

export function drawBook(book) {
  drawStory("chapters", book.story);
  $("in-short").hidden = !book.story.length;
  $("no-roles").hidden = book.roles.length > 0;
  for (const id of ["needed", "story-needed"]) setText(id, book.needed);
  setText("about", book.about);
  setText("next-game", book.game);
  setText("next-about", book.about);
  fill("role-cards", book.roles, ({ name, side, team, about, count }) => make(
    "li.role-card", { "data-side": side },
    make("h3", {}, count > 1 ? say("book.copies", { count, name }) : name),
    make("span.team", {}, count ? team : say("book.may-arise")), make("p", {}, about),
  ));
  $("finale").hidden = !book.winner;
  $("score").hidden = !book.scores.length;
  setText("winner", book.winner);
  drawCast("cast", book.cast);
  for (const id of ["scores", "final-scores", "last-scores"]) drawScores(id, book.scores);
  for (const id of ["season", "final-season", "last-season"]) drawScores(id, book.season);
  setText("host-code", book.invitation);
  if (book.winner && !winner) {
    announce(book.winner);
    scrollTo(0, 0);
  }
  winner = book.winner;
}

$("sure").addEventListener("close", () => { if (!$("sure").open) sureOf = null; });
$("open-roles").onclick = () => openDialog("roles");
setInterval(drawProgress, 250);
