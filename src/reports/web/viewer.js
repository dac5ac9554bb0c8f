// Steps through the page's games. It knows no game, only pictures: see game_frames.h.

// As in gridgames.h.
const TONES = ["plain", "empty", "calm", "alarm", "hint"];
const MARK_LAST = 1;
const MARK_WINNING = 2;
const GROUND_WATER = 1;
const PIECE_STATES = ["waiting", "next", "in-play", "lost"];
const FIGURE_DISC = 4;
const FIGURES = {
    2: ["cross", "M-2.6-2.6L2.6 2.6M2.6-2.6L-2.6 2.6"],
    3: ["ring", "M-3 0A3 3 0 0 0 3 0A3 3 0 0 0-3 0"],
    4: ["disc", "M-4 0A4 4 0 0 0 4 0A4 4 0 0 0-4 0"],
    5: ["splash", "M-1.6 0A1.6 1.6 0 0 0 1.6 0A1.6 1.6 0 0 0-1.6 0"],
    6: ["burst", "M0-4L1-1.8L3.5-2L2 0L3.5 2L1 1.8L0 4L-1 1.8L-3.5 2L-2 0L-3.5-2L-1-1.8Z"],
};

const CELL = 10; // the side of a cell, in the units of the drawing
const MILLISECONDS_A_MOVE = 400;

const byId = (id) => document.getElementById(id);
let game = { looks: [], frames: [] };
let shown = 0;
let timer = null;

// Text only ever goes in as a child, so it is never taken for markup.
function filled(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, value);
    element.append(...children);
    return element;
}

function html(tag, attributes, ...children) {
    return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    return filled(element, attributes, children);
}

// ---- Drawing ----

const middle = (index) => (index + 0.5) * CELL;
const columnName = (column) => String.fromCharCode("A".charCodeAt(0) + column);
const toneName = (tone) => TONES[tone] ?? `seat-${tone - TONES.length + 1}`;

function square(style, side) {
    return svg("rect", { class: style, x: -side / 2, y: -side / 2, width: side, height: side });
}

// A group for each cell, with its origin in the cell's middle.
function eachCell(grid, draw) {
    return grid.cells.map((look, index) => {
        const column = index % grid.columns;
        const row = Math.floor(index / grid.columns);
        const transform = `translate(${middle(column)} ${middle(row)})`;
        return svg("g", { transform }, draw(game.looks[look], column, row));
    });
}

function drawGround(look, column, row) {
    const winning = look.marks & MARK_WINNING ? " winning" : "";
    return square(`ground ${(column + row) % 2 ? "odd" : "even"}${winning}`, CELL);
}

function drawContents(look, column, row) {
    const name = columnName(column) + (row + 1);
    const cell = svg("g", { class: `cell ${toneName(look.tone)}`, "data-cell": name },
        svg("title", {}, `${name}: ${look.word}`),
        square(look.marks & MARK_LAST ? "last" : "unmarked", CELL - 0.8));
    const figure = FIGURES[look.figure];
    if (figure)
        cell.append(svg("path", { class: figure[0], d: figure[1] }));
    if (!figure || look.figure === FIGURE_DISC)
        cell.append(svg("text", {}, look.symbol));
    return cell;
}

function drawHull({ from, to, state }) {
    return svg("line", {
        class: `hull ${PIECE_STATES[state]}`,
        x1: middle(from[0]), y1: middle(from[1]), x2: middle(to[0]), y2: middle(to[1]),
    });
}

function drawAxes({ columns, rows }) {
    const label = (x, y, text) => svg("text", { class: "axis", x, y }, text);
    return [
        ...Array.from({ length: columns }, (_, i) => label(middle(i), -3, columnName(i))),
        ...Array.from({ length: rows }, (_, i) => label(-4, middle(i), i + 1)),
    ];
}

function drawGrid(grid) {
    const [width, height] = [grid.columns * CELL + 9, grid.rows * CELL + 8];
    const board = svg("svg",
        { class: grid.ground === GROUND_WATER ? "water" : "", viewBox: `-8 -7 ${width} ${height}` },
        ...drawAxes(grid), ...eachCell(grid, drawGround),
        ...grid.pieces.filter((piece) => piece.from).map(drawHull),
        ...eachCell(grid, drawContents));
    board.style.setProperty("--axis", `${Math.min(5, height / 18)}px`);
    const pieces = grid.pieces.map((piece) =>
        html("li", { class: PIECE_STATES[piece.state], title: piece.word },
            html("b", {}, piece.symbol ?? ""), " ", piece.name));
    return html("figure", {}, html("figcaption", {}, grid.title), board, html("ul", {}, ...pieces));
}

function drawSeat({ label, symbol }, seat) {
    const mover = seat + 1 === game.frames[shown].mover ? " mover" : "";
    return html("span", { class: `seat-${seat + 1}${mover}` }, html("bdi", {}, label), " ", symbol);
}

function show(move) {
    const last = game.frames.length - 1;
    shown = Math.max(0, Math.min(move, last));
    const frame = game.frames[shown];
    byId("seats").replaceChildren(...frame.seats.map(drawSeat));
    byId("grids").replaceChildren(...frame.grids.map(drawGrid));
    byId("event").textContent = frame.event ?? "";
    byId("result").textContent = frame.result ?? "";
    byId("status").textContent = frame.summary || frame.status;
    byId("count").textContent = `${shown} / ${last}`;
    Object.assign(byId("slider"), { max: last, value: shown });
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

function openGame(data) {
    const { looks, frames } = JSON.parse(data.textContent);
    let frame = null;
    game = { looks, frames: frames.map((change) => (frame = changed(frame, change))) };
    goTo(0);
    if (!byId("viewer").open)
        byId("viewer").showModal();
    byId("forward").focus();
}

function followAddress() {
    const id = location.hash.slice(1);
    if (byId(`data-${id}`)) {
        openGame(byId(`data-${id}`));
        return;
    }
    byId("viewer").close();
    if (byId(id) instanceof HTMLDetailsElement)
        byId(id).open = true;
}

// The address must stop naming the game, or its link would not open it again.
function forgetGame() {
    pause();
    if (!byId("viewer").open && location.hash.startsWith("#game-"))
        history.replaceState(null, "", location.href.split("#")[0]);
}

for (const [id, action] of Object.entries(BUTTONS))
    byId(id).addEventListener("click", action);
byId("slider").addEventListener("input", (event) => goTo(event.target.valueAsNumber));
byId("viewer").addEventListener("close", forgetGame);
document.addEventListener("keydown", pressKey);
window.addEventListener("hashchange", followAddress);
followAddress();
