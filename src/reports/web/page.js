// Steps through the page's games. It knows no game, only pictures: see game_frames.h.

// As in gridgames.h.
const TONES = ["plain", "empty", "calm", "alarm", "hint"];
const MARK_LAST = 1;
const MARK_WINNING = 2;
const MARK_CHANGED = 4;
const GROUND_WATER = 1;
const EDGES = ["top", "right", "bottom", "left"];
const PIECE_STATES = ["waiting", "next", "in-play", "lost"];
const FIGURE_DISC = 4;
const FIGURE_TILE = 7;
const FIGURE_CROWN = 9;
const DISC = ["disc", "M-4 0A4 4 0 0 0 4 0A4 4 0 0 0-4 0"];
const CROWN = "M-2 1.6L-2.4-1.4L-1-.2L0-2L1-.2L2.4-1.4L2 1.6Z";
const FIGURES = {
    2: ["cross", "M-2.6-2.6L2.6 2.6M2.6-2.6L-2.6 2.6"],
    3: ["ring", "M-3 0A3 3 0 0 0 3 0A3 3 0 0 0-3 0"],
    4: DISC,
    5: ["splash", "M-1.6 0A1.6 1.6 0 0 0 1.6 0A1.6 1.6 0 0 0-1.6 0"],
    6: ["burst", "M0-4L1-1.8L3.5-2L2 0L3.5 2L1 1.8L0 4L-1 1.8L-3.5 2L-2 0L-3.5-2L-1-1.8Z"],
    7: ["tile", "M-4.3-4.3H4.3V4.3H-4.3Z"],
    8: DISC,
    9: DISC,
};

const CELL = 10; // the side of a cell, in the units of the drawing
const HEXAGON = "M0-6.5L5-3.5V3.5L0 6.5L-5 3.5V-3.5Z";
const MILLISECONDS_A_MOVE = 400;

const byId = (id) => document.getElementById(id);
let game = { looks: [], players: [], frames: [] };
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
const shift = ({ layout }, row) => (layout.shifted_rows ? row * CELL / 2 : 0);
const toneName = (tone) => TONES[tone] ?? `seat-${tone - TONES.length + 1}`;

// For a colour of the game's own, which wins over the style sheet's.
function colored(element, property, color) {
    if (color)
        element.style[property] = `#${color.toString(16).padStart(6, "0")}`;
    return element;
}

const isBright = (color) => 3 * (color >> 16) + 6 * (color >> 8 & 255) + (color & 255) > 1300;
const inkOver = (color) => color && (isBright(color) ? 0x111111 : 0xffffff);

function square(style, side) {
    return svg("rect", { class: style, x: -side / 2, y: -side / 2, width: side, height: side });
}

// A group for each cell, with its origin in the cell's middle.
function eachCell(grid, draw) {
    return grid.cells.map((look, index) => {
        const column = index % grid.columns;
        const row = Math.floor(index / grid.columns);
        const transform = `translate(${middle(column) + shift(grid, row)} ${middle(row)})`;
        return svg("g", { transform }, draw(grid, game.looks[look], column, row));
    });
}

function drawGround({ columns, layout, squares }, look, column, row) {
    const isOdd = (column + row) % 2 === 1;
    const isDark = layout.dark.includes(row * columns + column);
    const winning = look.marks & MARK_WINNING ? " winning" : "";
    const style = `ground ${isOdd ? "odd" : "even"}${isDark ? " dark" : ""}${winning}`;
    const ground =
        layout.shifted_rows ? svg("path", { class: style, d: HEXAGON }) : square(style, CELL);
    const own = squares?.[Number(layout.dark.length ? isDark : isOdd)];
    return colored(ground, "fill", !winning && own);
}

function drawCrossings({ crossings, columns, rows }) {
    const across = Array.from({ length: rows },
        (_, row) => `M${middle(0)} ${middle(row)}H${middle(columns - 1)}`);
    const down = Array.from({ length: columns },
        (_, column) => `M${middle(column)} ${middle(0)}V${middle(rows - 1)}`);
    return crossings ? [svg("path", { class: "crossings", d: [...across, ...down].join("") })] : [];
}

// A longer symbol gets smaller letters.
function drawSymbol({ cell_width }, symbol) {
    const text = svg("text", {}, symbol);
    if (cell_width > 1)
        text.style.fontSize = `${Math.min(4.5, 11 / symbol.length)}px`;
    return text;
}

function cellName({ column_labels, row_labels }, column, row) {
    const [first, second] = [column_labels[column], row_labels[row]];
    return first + (/\d$/.test(first) && /^\d/.test(second) ? "," : "") + second;
}

function drawContents({ layout }, look, column, row) {
    const name = cellName(layout, column, row);
    const cell = svg("g", { class: `cell ${toneName(look.tone)}`, "data-cell": name },
        svg("title", {}, `${name}: ${look.word}`),
        square(look.marks & MARK_LAST ? "last" : "unmarked", CELL - 0.8));
    const figure = FIGURES[look.figure];
    const ink = figure && inkOver(look.color);
    if (figure)
        cell.append(svg("path", { class: figure[0], d: figure[1] }));
    if (look.figure === FIGURE_CROWN)
        cell.append(svg("path", { class: "crown", d: CROWN }));
    if (!figure || look.figure === FIGURE_DISC || look.figure === FIGURE_TILE)
        cell.append(colored(drawSymbol(layout, look.symbol), "fill", ink));
    if (look.marks & MARK_CHANGED)
        cell.append(svg("circle", { class: "changed", r: 0.9 }));
    return colored(cell, "color", look.color);
}

// It is a line just outside the cells, which slants with shifted rows.
function drawEdge(grid, look, side) {
    const gap = grid.layout.shifted_rows ? 2.6 : 0.9;
    const corner = (index) => {
        const x = index === 1 || index === 2 ? grid.columns * CELL + gap : -gap;
        const y = index === 2 || index === 3 ? grid.rows * CELL + gap : -gap;
        return [x + shift(grid, y / CELL - 0.5), y];
    };
    const d = `M${corner(side)}L${corner(side + 1)}`;
    const title = svg("title", {}, look.word);
    return colored(svg("path", { class: `edge ${toneName(look.tone)}`, d }, title), "color",
        look.color);
}

const drawEdges = (grid) =>
    EDGES.flatMap((edge, side) => (grid[edge] ? [drawEdge(grid, grid[edge], side)] : []));

function drawHull(grid, { from, to, state }) {
    return svg("line", {
        class: `hull ${PIECE_STATES[state]}`,
        x1: middle(from[0]) + shift(grid, from[1]), y1: middle(from[1]),
        x2: middle(to[0]) + shift(grid, to[1]), y2: middle(to[1]),
    });
}

const edgeRoom = (grid) => (EDGES.some((edge) => grid[edge]) ? 4 : 0);

function drawAxes(grid) {
    const label = (x, y, text) => svg("text", { class: "axis", x, y }, text);
    const room = edgeRoom(grid);
    return grid.layout.no_labels ? [] : [
        ...grid.layout.column_labels.map((text, i) => label(middle(i), -3 - room, text)),
        ...grid.layout.row_labels.map((text, i) =>
            label(shift(grid, i) - 4 - room, middle(i), text)),
    ];
}

function drawBlocks({ columns, rows, layout }) {
    let d = "";
    for (let i = layout.block_columns; i > 0 && i < columns; i += layout.block_columns)
        d += `M${i * CELL} 0V${rows * CELL}`;
    for (let i = layout.block_rows; i > 0 && i < rows; i += layout.block_rows)
        d += `M0 ${i * CELL}H${columns * CELL}`;
    return d ? [svg("path", { class: "blocks", d })] : [];
}

function drawGrid(grid) {
    const room = edgeRoom(grid);
    const left = (grid.layout.no_labels ? 1 : 8) + 2 * room;
    const width = left + grid.columns * CELL + shift(grid, grid.rows - 1) + 1 + 2 * room;
    const height = grid.rows * CELL + 9 + 2 * room;
    const ground = grid.ground === GROUND_WATER ? "water" : "";
    const isPlain = (grid.layout.no_lines || grid.squares) && !grid.layout.shifted_rows;
    const viewBox = `${-left} ${-7 - room} ${width} ${height}`;
    const board = svg("svg", { class: ground + (isPlain ? " no-lines" : ""), viewBox },
        ...drawAxes(grid), ...drawEdges(grid), ...eachCell(grid, drawGround), ...drawBlocks(grid),
        ...drawCrossings(grid),
        ...grid.pieces.filter((piece) => piece.from).map((piece) => drawHull(grid, piece)),
        ...eachCell(grid, drawContents));
    board.style.setProperty("--axis", `${Math.min(5, height / 18)}px`);
    const pieces = grid.pieces.map((piece) =>
        html("li", { class: PIECE_STATES[piece.state], title: piece.word },
            html("b", {}, piece.symbol ?? ""), " ", piece.name));
    return html("figure", {}, html("figcaption", {}, grid.title), board, html("ul", {}, ...pieces));
}

// A game's own colour may not show on the page's, so it is the paper of the symbol.
function drawSwatch(symbol, color) {
    if (!color || !symbol)
        return symbol;
    return colored(colored(html("b", {}, symbol), "background", color), "color", inkOver(color));
}

function drawSeat({ symbol, color }, seat) {
    const name = byId(game.players[seat]).querySelector("bdi").textContent;
    const mover = seat + 1 === game.frames[shown].mover ? " mover" : "";
    const style = color ? mover : `seat-${seat + 1}${mover}`;
    return html("span", { class: style }, html("bdi", {}, name), " ", drawSwatch(symbol, color));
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
    const { looks, players, frames } = JSON.parse(data.textContent);
    let frame = null;
    game = { looks, players, frames: frames.map((change) => (frame = changed(frame, change))) };
    goTo(0);
    if (!byId("viewer").open)
        byId("viewer").showModal();
    byId("forward").focus();
}

function followAddress() {
    const id = location.hash.slice(1);
    byId("gone").hidden = !id || Boolean(byId(id) ?? byId(`data-${id}`));
    if (!byId("gone").hidden)
        window.scrollTo(0, 0);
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
    if (!byId("viewer").open && byId(`data-${location.hash.slice(1)}`))
        history.replaceState(null, "", location.href.split("#")[0]);
}

for (const [id, action] of Object.entries(BUTTONS))
    byId(id).addEventListener("click", action);
byId("slider").addEventListener("input", (event) => goTo(event.target.valueAsNumber));
byId("viewer").addEventListener("close", forgetGame);
document.addEventListener("keydown", pressKey);
window.addEventListener("hashchange", followAddress);
followAddress();
