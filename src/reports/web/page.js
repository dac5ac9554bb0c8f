// Steps through the page's games. It knows no game, only the pictures that frames.c has taken.
/* global byId, drawBoard, drawPieces, drawSwatch, html */

const MILLISECONDS_A_MOVE = 400;
const RESTING_MS = 350;

let game = { id: "", looks: [], players: [], frames: [] };
let shown = 0;
let timer = null;
let addressTimer = null;

// ---- Drawing ----

function drawGrid(grid) {
    return html("figure", {}, html("figcaption", {}, grid.title),
        drawBoard({ ...grid, looks: game.looks }), drawPieces(grid));
}

function drawSeat({ symbol, color }, seat) {
    const name = byId(game.players[seat]).querySelector("bdi").textContent;
    const mover = seat + 1 === game.frames[shown].mover ? " mover" : "";
    const style = color ? mover : `seat-${seat + 1}${mover}`;
    return html("span", { class: style }, html("bdi", {}, name), " ",
        drawSwatch({ symbol, color }));
}

// Browsers limit how often the address may change, so it waits until the stepping rests.
function showAddress() {
    const link = byId("count");
    link.href = `#${game.id}${shown ? `/${shown}` : ""}`;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", link.href), RESTING_MS);
}

function show(move) {
    const last = game.frames.length - 1;
    shown = Math.max(0, Math.min(move, last));
    const frame = game.frames[shown];
    byId("seats").replaceChildren(...frame.seats.map(drawSeat));
    byId("grids").replaceChildren(...frame.grids.map(drawGrid));
    byId("event").textContent = frame.event ?? "";
    byId("note").textContent = frame.note ?? "";
    byId("result").textContent = frame.result ?? "";
    byId("status").textContent = frame.summary || frame.status;
    byId("count").textContent = `${shown} / ${last}`;
    Object.assign(byId("slider"), { max: last, value: shown });
    showAddress();
}

// ---- Controls ----

function pause() {
    clearInterval(timer);
    timer = null;
    byId("play").setAttribute("aria-pressed", false);
}

function play() {
    const isAtEnd = () => shown === game.frames.length - 1;
    show(isAtEnd() ? 0 : shown + 1);
    timer = setInterval(() => (isAtEnd() ? pause() : show(shown + 1)), MILLISECONDS_A_MOVE);
    byId("play").setAttribute("aria-pressed", true);
}

function goTo(move) {
    pause();
    show(move);
}

const BUTTONS = {
    first: () => goTo(0),
    back: () => goTo(shown - 1),
    play: () => (timer ? pause() : play()),
    forward: () => goTo(shown + 1),
    last: () => goTo(Infinity),
    close: () => byId("viewer").close(),
};
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

function pressKey(event) {
    if (!byId("viewer").open || !KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey)
        return;
    event.preventDefault();
    BUTTONS[KEYS[event.key]]();
}

// ---- Opening what the address names ----

function changed(before, change) {
    if (!before || change?.constructor !== Object)
        return change;
    const after = Array.isArray(before) ? [...before] : { ...before };
    for (const [key, value] of Object.entries(change))
        after[key] = changed(before[key], value);
    return after;
}

function openGame(id, move) {
    const { looks, players, frames } = JSON.parse(byId(`data-${id}`).textContent);
    let frame = null;
    const whole = frames.map((change) => (frame = changed(frame, change)));
    game = { id, looks, players, frames: whole };
    goTo(move);
    if (!byId("viewer").open)
        byId("viewer").showModal();
    byId("forward").focus();
}

function followAddress() {
    const [id, move] = location.hash.slice(1).split("/");
    clearTimeout(addressTimer);
    byId("gone").hidden = !id || Boolean(byId(id) ?? byId(`data-${id}`));
    if (!byId("gone").hidden)
        window.scrollTo(0, 0);
    if (byId(`data-${id}`)) {
        openGame(id, parseInt(move, 10) || 0);
        return;
    }
    byId("viewer").close();
    if (byId(id) instanceof HTMLDetailsElement)
        Object.assign(byId(id), { hidden: false, open: true });
}

// The address must stop naming the game, or its link would not open it again.
function forgetGame() {
    pause();
    if (byId("viewer").open)
        return;
    clearTimeout(addressTimer);
    if (byId(`data-${location.hash.slice(1).split("/")[0]}`))
        history.replaceState(null, "", location.href.split("#")[0]);
}

// ---- Long tables ----

function plain(text) {
    return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

// The words may come in any order, since a course site may put the last name first.
function search() {
    const words = plain(byId("search").value).split(/[\s,]+/);
    const lacks = (name) => !words.every((word) => plain(name.textContent).includes(word));
    for (const name of document.querySelectorAll("tbody th a, summary bdi"))
        name.closest("tr, details").hidden = lacks(name);
    byId("nobody").hidden = Boolean(document.querySelector("details:not([hidden])"));
}

// Headings stick to whatever scrolls. That is the page, unless a table is too wide for it.
const fitter = new ResizeObserver((entries) => {
    for (const { target } of entries)
        target.classList.toggle("fits", target.firstChild.offsetWidth <= target.offsetWidth);
});
document.querySelectorAll(".scrolls").forEach((each) => fitter.observe(each));

byId("finder").hidden = !document.querySelector("details");
byId("search").addEventListener("input", search);

for (const [id, action] of Object.entries(BUTTONS))
    byId(id).addEventListener("click", action);
byId("slider").addEventListener("input", (event) => goTo(event.target.valueAsNumber));
byId("viewer").addEventListener("close", forgetGame);
document.addEventListener("keydown", pressKey);
window.addEventListener("hashchange", followAddress);
followAddress();
