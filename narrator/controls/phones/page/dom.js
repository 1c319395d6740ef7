// Small tools for drawing. Players' words are only ever set as text.
import "/stand-ins.js";

export const $ = (id) => document.getElementById(id);
const words = JSON.parse($("own-words").textContent);

// A line that varies by its count is a list, with a wording for each.
export function say(key, slots = {}) {
  const line = Array.isArray(words[key]) ? words[key][slots.count] : words[key];
  return line.replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);
}
export const last = (items) => items[items.length - 1];
export const listed = (items) => items.join(words.commas);

const timers = {};
export function later(name, milliseconds, then) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(then, milliseconds);
}

// `tag` may carry classes, as in "p.hint". A property with a hyphen is an attribute.
export function make(tag, properties, ...children) {
  const [name, ...classes] = tag.split("."), element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-")) element.setAttribute(key, value);
    else element[key] = value;
  }
  element.append(...children.filter(Boolean));
  return element;
}

export const button = (label, onclick, more = {}) => make("button", { type: "button", onclick, ...more }, label);

export function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

// What has not changed is left alone, or a screen reader would lose its place. What is redrawn keeps the focus.
export function fill(id, items, draw) {
  const parent = $(id), old = new Map([...parent.children].map((child) => [child.drawn, child]));
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.focus;
  const children = items.map((item) => {
    const drawn = JSON.stringify(item), kept = old.get(drawn);
    old.delete(drawn);
    return kept || Object.assign(draw(item), { drawn });
  });
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => parent.children[place] === child || parent.insertBefore(child, parent.children[place] || null));
  if (focused && !parent.contains(document.activeElement)) {
    const heir = [...parent.querySelectorAll("[data-focus]")].find((each) => each.dataset.focus === focused);
    if (heir) heir.focus({ preventScroll: true });
  }
}

export const longestWord = (text) => Math.max(...text.split(/[\s-]/).map((word) => [...word].length), 1);

// The style sheet shrinks a long name, so that it need not break in the middle of a word.
export function nameTag(name) {
  const tag = make("bdi.name", {}, name);
  tag.style.setProperty("--letters", longestWord(name));
  return tag;
}

export function clock(endsAt) {
  if (endsAt === null) return "";
  const left = Math.max(Math.ceil((endsAt - performance.now()) / 1000), 0);
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

export const endOf = ({ seconds }) => seconds === null ? null : performance.now() + seconds * 1000;
