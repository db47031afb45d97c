"use strict";
const SPEEDS = [0.5, 0.75, 1, 1.5, 2];
const SWIPE = 40; // pixels
const IDLE = 2000; // milliseconds before the controls leave a full screen

const byId = (id) => document.getElementById(id);
const { beats, decimalMark } = JSON.parse(byId("script").textContent);
const player = byId("player");
const video = player.querySelector("video");
const still = player.querySelector("img");
const entries = [...document.querySelectorAll("#transcript li")];
const segments = [...byId("timeline").children];
const mp4 = byId("mp4").textContent;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const last = beats.length - 1;

let current = -1;
// "rest": on a finished picture. "step": moving towards one. "play": running on. "pause": stopped in mid-motion.
let mode = "rest";
let speed = 1;
let untouched = true;
let stillTimer, idleTimer, frameRequest, pressedAt;

const moves = () => mp4 && !reducedMotion.matches;
const running = () => mode === "step" || mode === "play";
const finished = () => mode === "rest" || !moves() || video.currentTime >= beats[current].stop;
const waitsAt = (index) => beats[index].asks || index === last;
const linkTo = (index) => segments[index].getAttribute("href");

function enter(index, newMode) {
  clearTimeout(stillTimer);
  if (index !== current) {
    untouched = current < 0;
    current = index;
    byId("caption").replaceChildren(...entries[index].querySelector("a").cloneNode(true).childNodes);
    byId("counter").textContent = `${index + 1} / ${beats.length}`;
    byId("counter").href = linkTo(index);
    byId("previous").ariaDisabled = index === 0;
    beats.forEach((_, other) => {
      segments[other].classList.toggle("seen", other < index);
      segments[other].ariaCurrent = entries[other].ariaCurrent = other === index ? "step" : null;
    });
    if (!untouched) history.replaceState(null, "", location.href.split("#")[0] + linkTo(index));
  }
  mode = newMode;
  Object.assign(player.dataset, { beat: beats[index].id, mode });
  player.classList.toggle("running", running());
  byId("play").title = byId("play").ariaLabel = byId("play").dataset[running() ? "pause" : "play"];
  byId("next").ariaDisabled = index === last && mode === "rest";
}

function rest(index, newMode = "rest") {
  enter(index, newMode);
  video.pause();
  if (beats[index].still) {
    still.src = beats[index].still;
    still.hidden = false;
  }
  if (mp4) video.currentTime = beats[index].stop;
}

function run(index, newMode) {
  if (moves()) {
    enter(index, newMode);
    video.currentTime = beats[index].start;
    roll();
  } else if (newMode === "play" && !waitsAt(index)) {
    rest(index, "play");
    stillTimer = setTimeout(() => run(index + 1, "play"), (1000 * (beats[index].end - beats[index].start)) / speed);
  } else {
    rest(index);
  }
}

function roll() {
  // A pause that comes before the first frame rejects the promise, and is no fault.
  video.play().catch((error) => error.name === "AbortError" || rest(current));
  watch();
}

function watch() {
  cancelAnimationFrame(frameRequest);
  if (!running() || !moves()) return;
  while (mode === "play" && !waitsAt(current) && video.currentTime >= beats[current].end) enter(current + 1, mode);
  if ((mode === "step" || waitsAt(current)) && finished()) rest(current);
  else frameRequest = requestAnimationFrame(watch);
}

// A press during motion completes it, as in a slide show, so that a double press never skips a question.
function next() {
  if (finished() && current < last) run(current + 1, "step");
  else rest(current);
}

function previous() {
  rest(Math.max(current - 1, 0));
}

function playOrPause() {
  if (running() && finished()) {
    rest(current);
  } else if (running()) {
    enter(current, "pause");
    video.pause();
  } else if (mode === "pause") {
    enter(current, "play");
    roll();
  } else {
    const fromTheTop = current === last || (untouched && current === 0 && !beats[0].asks);
    untouched = false;
    run(fromTheTop ? 0 : current + 1, "play");
  }
}

function setSpeed(position) {
  speed = video.defaultPlaybackRate = video.playbackRate = SPEEDS[position] ?? speed;
  byId("speed").textContent = `${speed}×`.replace(".", decimalMark);
  byId("speed").ariaLabel = `${byId("speed").title} ${byId("speed").textContent}`;
}

function fullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) player.requestFullscreen();
}

function followLink() {
  rest(Math.max(beats.findIndex((_, index) => linkTo(index) === location.hash), 0));
}

function wake() {
  player.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => player.classList.add("idle"), IDLE);
}

const replay = () => run(current, "step");
const faster = () => setSpeed(SPEEDS.indexOf(speed) + 1);
const slower = () => setSpeed(SPEEDS.indexOf(speed) - 1);
const KEYS = {
  arrowright: next, pagedown: next, arrowleft: previous, pageup: previous,
  home: () => rest(0), end: () => rest(last),
  " ": playOrPause, k: playOrPause, r: replay, f: fullscreen, "+": faster, "=": faster, "-": slower,
  t: () => byId("transcript").toggleAttribute("open") && byId("about").scrollIntoView(),
};
// Some clickers send these. Outside a full screen they scroll the page.
const FULL_SCREEN_KEYS = { arrowdown: next, arrowup: previous };

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const action = KEYS[key] ?? (document.fullscreenElement && FULL_SCREEN_KEYS[key]);
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === " " && event.target.closest("button, summary")) return;
  event.preventDefault();
  action();
});

const cycleSpeed = () => setSpeed((SPEEDS.indexOf(speed) + 1) % SPEEDS.length);
for (const [id, action] of Object.entries({ previous, next, replay, fullscreen, play: playOrPause, speed: cycleSpeed })) {
  byId(id).addEventListener("click", (event) => {
    if (event.detail) byId(id).blur(); // after a mouse click, the space bar must still mean play
    action();
  });
}

byId("screen").addEventListener("pointerdown", (event) => {
  pressedAt = event.isPrimary && event.button === 0 ? event.clientX : undefined;
});
byId("screen").addEventListener("pointerup", (event) => {
  if (pressedAt === undefined) return;
  const swipe = event.clientX - pressedAt;
  const { left, width } = byId("screen").getBoundingClientRect();
  pressedAt = undefined;
  (swipe > SWIPE || (swipe > -SWIPE && event.clientX < left + width / 4) ? previous : next)();
});

entries.forEach((entry) => entry.querySelector("a").addEventListener("click", () => player.scrollIntoView()));
for (const type of ["pointermove", "pointerdown", "fullscreenchange"]) player.addEventListener(type, wake);
addEventListener("hashchange", followLink);
reducedMotion.addEventListener("change", () => rest(current));
video.addEventListener("timeupdate", watch); // a hidden tab gets no animation frames
video.addEventListener("seeked", () => (still.hidden = !(beats[current].still && (mode === "rest" || !moves()))));
video.addEventListener("error", () => (byId("unplayable").hidden = false));

byId("fullscreen").hidden = !document.fullscreenEnabled;
video.hidden = byId("replay").hidden = !mp4;
if (mp4) {
  const letters = atob(mp4);
  const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  video.src = URL.createObjectURL(new Blob([bytes], { type: "video/mp4" }));
}
setSpeed(SPEEDS.indexOf(1));
followLink();
