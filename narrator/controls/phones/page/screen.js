// The big screen. It is sent nothing that the whole room may not see.
import { drawCast, drawScores, drawSeat, drawStory, seatsOf } from "/book.js";
import { $, clock, endOf, fill, last, listed, make, say, setText } from "/dom.js";
import { face } from "/faces.js";
import { connect } from "/line.js";

const STORY_LINES = 9; // the latest, which are all that fit
const SCORES = 12;
const WIDE = 1.75; // the circle's width, for its height
let book = null, endsAt = null, circle = [];

// Evenly spaced round an oval table, clockwise from the top, in per cent of its box.
function places(count) {
  const bulge = (value) => Math.sign(value) * Math.abs(value) ** (count > 14 ? .7 : .85);
  const rim = Array.from({ length: 3601 }, (_, step) => [bulge(Math.sin(step * Math.PI / 1800)), -bulge(Math.cos(step * Math.PI / 1800))]);
  let length = 0;
  const along = rim.map(([x, y], step) => length += step && Math.hypot((x - rim[step - 1][0]) * WIDE, y - rim[step - 1][1]));
  return Array.from({ length: count }, (_, seat) => rim[along.findIndex((far) => far >= seat * length / count)].map((part) => 50 + 50 * part));
}

function latest(story) {
  let room = STORY_LINES;
  return [...story].reverse().map(({ title, lines }) => {
    const kept = room > 0 ? lines.slice(-room) : [];
    room -= kept.length + 1;
    return { title, lines: kept };
  }).filter(({ lines }) => lines.length).reverse();
}

function show(...ids) {
  for (const id of ["code-screen", "invitation", "finale", "circle", "record"]) $(id).hidden = !ids.includes(id);
  document.body.dataset.show = ids.join(" ");
}

function drawScreen(frame) {
  const { scene, seats, code } = frame, inLobby = frame.joining === "open", address = frame.address.replace("http://", "");
  const [count, total] = scene.progress, invites = frame.joining !== "closed";
  document.body.dataset.sky = frame.sky;
  document.body.style.setProperty("--seats", Math.max(seats.length, book.cast.length, 8));
  show(...(invites ? ["invitation"] : []), book.winner ? "finale" : "circle", ...(book.winner || !invites ? ["record"] : []));
  setText("title", (inLobby ? book.game : frame.title) || say("name"));
  setText("game", inLobby ? "" : book.game);
  setText("corner", invites ? "" : say("screen.corner", { address, code }));
  if ($("qr").getAttribute("src") !== frame.qr) Object.assign($("qr"), { src: frame.qr, alt: say("screen.qr", { address }) });
  setText("address", address);
  setText("table-code", code);
  endsAt = endOf(frame);
  setText("clock", clock(endsAt));
  const host = seats.find((tag) => tag.seat === scene.host), gathering = say("screen.players", { count: seats.length });
  setText("headline", frame.status || (inLobby ? (seats.length ? gathering : say("screen.empty")) : scene.headline || (total ? say("ask.night") : frame.title)));
  setText("detail", inLobby ? (host ? say("lobby.waiting", host) : "") : frame.sky === "day" ? book.needed : "");
  setText("progress", total ? say("seat.progress", { count, total }) : "");
  const next = say("screen.next", { names: listed(seats.map((tag) => tag.name)) });
  setText("caption", inLobby ? (book.winner ? next : book.about) : (last(frame.captions) || { text: "" }).text);
  $("caption").classList.toggle("long", $("caption").textContent.length > 190);
  fill("stand", scene.stand.map((seat) => seats[seat - 1].name), face);
  fill("seats", seatsOf(frame), drawSeat);
  if (circle.length !== seats.length) circle = places(seats.length);
  circle.forEach(([x, y], place) => Object.assign($("seats").children[place].style, { left: `${x}%`, top: `${y}%` }));
}

function drawBook(frame) {
  book = frame;
  setText("winner", book.winner);
  drawCast("cast", book.cast);
  drawScores("scores", book.scores.slice(0, SCORES));
  drawStory("chapters", latest(book.story));
  fill("role-list", book.roles.filter((role) => role.count), ({ name, side, count }) => make(
    "li", { "data-side": side }, count > 1 ? say("book.copies", { count, name }) : name,
  ));
  $("score").hidden = !book.winner;
  $("deck").hidden = Boolean(book.winner);
  $("story").hidden = Boolean(book.winner) || !book.story.length;
}

const DRAW = { screen: drawScreen, book: drawBook, code: () => show("code-screen"), refused: ({ reason }) => setText("refused", reason) };
const send = connect((frame) => DRAW[frame.type](frame), (state) => setText("line", state === "up" ? "" : say("screen.down")), true);

$("code-screen").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "code", code: $("code").value });
};
$("full").hidden = !document.fullscreenEnabled;
$("full").onclick = () => document.documentElement.requestFullscreen();
setInterval(() => setText("clock", clock(endsAt)), 250);
