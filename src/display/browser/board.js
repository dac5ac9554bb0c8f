// Draws a picture's grids, for the results page and for the page that guests play in. It knows no
// game: gridgames-wire(7) says what a picture holds. A page's scripts are joined into one module.

// As in gridgames.h.
const TONES = ["plain", "empty", "calm", "alarm", "hint"];
export const MARK = { last: 1, winning: 2, changed: 4, better: 128 };
const GROUND_WATER = 1;
const EDGES = ["top", "right", "bottom", "left"];
const PIECE_STATES = ["waiting", "next", "in-play", "lost"];
const FIGURE = { disc: 4, tile: 7, stone: 8, crown: 9 };

export const CELL = 10; // the side of a cell, in the units of the drawing
const round = (r) => `M-${r} 0A${r} ${r} 0 0 0 ${r} 0A${r} ${r} 0 0 0-${r} 0Z`;
const DISC = ["disc", round(4.2)];
const GLOSS = "M-3.3-.4A3.3 3.3 0 0 1 .4-3.3A5.2 5.2 0 0 0-3.3-.4Z";
const SHADOW = "M3.6-2.1A4.2 4.2 0 0 1-2.1 3.6A4.9 4.9 0 0 0 3.6-2.1Z";
const CROWN = "M-2 1.6L-2.4-1.4L-1-.2L0-2L1-.2L2.4-1.4L2 1.6Z";
const HEXAGON = "M0-6.5L5-3.5V3.5L0 6.5L-5 3.5V-3.5Z";
const FIGURES = {
    2: ["cross", "M-2.4-2.4L2.4 2.4M2.4-2.4L-2.4 2.4"],
    3: ["ring", round(2.7)],
    4: DISC,
    5: ["splash", round(1.5)],
    6: ["burst", "M0-4L1-1.8L3.5-2L2 0L3.5 2L1 1.8L0 4L-1 1.8L-3.5 2L-2 0L-3.5-2L-1-1.8Z"],
    7: ["tile", "M-3.6-4.6H3.6q1 0 1 1V3.6q0 1-1 1H-3.6q-1 0-1-1V-3.6q0-1 1-1Z"],
    8: DISC,
    9: DISC,
};

export const byId = (id) => document.getElementById(id);

// Text only ever goes in as a child, so it is never taken for markup.
function filled(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, value);
    element.append(...children);
    return element;
}

export function html(tag, attributes, ...children) {
    return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    return filled(element, attributes, children);
}

// ---- What a grid holds, and where ----

export const lookAt = (grid, index) => grid.looks[grid.cells[index]];
export const pointOf = ({ columns }, index) => [index % columns, Math.floor(index / columns)];
export const isBlank = (look) => TONES[look.tone] === "empty";
export const isTile = (look) => look.figure === FIGURE.tile;
export const isWater = (grid) => grid.ground === GROUND_WATER;
export const seatOf = (look) => Math.max(0, look.tone - TONES.length + 1); // from 1, or 0
const isStone = (look) => FIGURES[look.figure] === DISC;
const toneName = (tone) => TONES[tone] ?? `seat-${seatOf({ tone })}`;

// The look of an empty cell that is a hole in the board, or a place for a tile.
export const socketOf = (grid) => grid.looks.find((look) => isBlank(look) && FIGURES[look.figure]);

const middle = (index) => (index + 0.5) * CELL;
export const rowShift = ({ layout }, row) => (layout.shifted_rows ? row * CELL / 2 : 0);
export const centreOf = (grid, [column, row]) =>
    [middle(column) + rowShift(grid, row), middle(row)];

export function cellName(grid, index) {
    const [column, row] = pointOf(grid, index);
    const [first, second] = [grid.layout.column_labels[column], grid.layout.row_labels[row]];
    return first + (/\d$/.test(first) && /^\d/.test(second) ? "," : "") + second;
}

// The rim round the cells, and the letters beyond it, keep their size on the screen.
function marginsOf(grid) {
    const side = Math.max(grid.columns, grid.rows) * CELL;
    const hasEdges = EDGES.some((edge) => grid[edge]);
    const rim = hasEdges || grid.layout.shifted_rows ? 4 : side / 70;
    return { rim, letter: grid.layout.no_labels ? 0 : Math.min(5.5, side / 30) };
}

// The whole drawing. The cells start at 0, 0.
export function boxOf(grid) {
    const { rim, letter } = marginsOf(grid);
    const widest = Math.max(...grid.layout.row_labels.map((label) => label.length));
    const left = -rim - letter * (0.5 + 0.55 * widest);
    const top = -rim - letter * 1.3;
    const right = grid.columns * CELL + rowShift(grid, grid.rows - 0.3) + rim;
    return { left, top, width: right - left, height: grid.rows * CELL + rim - top };
}

// ---- Colours ----

// For a colour of the game's own, which wins over the style sheet's.
function colored(element, property, color) {
    if (color)
        element.style[property] = `#${color.toString(16).padStart(6, "0")}`;
    return element;
}

const isBright = (color) => 3 * (color >> 16) + 6 * (color >> 8 & 255) + (color & 255) > 1300;
const inkOver = (color) => color && (isBright(color) ? 0x111111 : 0xffffff);

// A game's own colour may not show on the page's, so it is the paper of the symbol.
export function drawSwatch({ symbol, color }) {
    if (!color || !symbol)
        return symbol;
    return colored(colored(html("b", {}, symbol), "background", color), "color", inkOver(color));
}

// ---- The board ----

function square(style, side) {
    return svg("rect", { class: style, x: -side / 2, y: -side / 2, width: side, height: side });
}

// A group for each cell, with its origin in the cell's middle.
function eachCell(grid, draw) {
    return grid.cells.map((_, index) =>
        svg("g", { transform: `translate(${centreOf(grid, pointOf(grid, index))})` },
            ...draw(grid, index)));
}

// Cells are separate cards, unless something makes them one surface.
function surfaceOf(grid) {
    if (isWater(grid))
        return "water";
    if (grid.squares)
        return "painted";
    if (grid.crossings || grid.layout.dark.length > 0)
        return "wood";
    return grid.layout.no_lines ? "bare" : "cards";
}

function drawBacking(grid) {
    const { rim } = marginsOf(grid);
    if (surfaceOf(grid) === "cards" || grid.layout.shifted_rows)
        return [];
    return [colored(svg("rect", {
        class: "backing", x: -rim, y: -rim, rx: 1.5 * rim,
        width: grid.columns * CELL + 2 * rim, height: grid.rows * CELL + 2 * rim,
    }), "fill", grid.squares?.[0])];
}

function drawShape(grid, style) {
    if (grid.layout.shifted_rows)
        return svg("path", { class: `${style} hexagon`, d: HEXAGON });
    const isCard = surfaceOf(grid) === "cards";
    return filled(square(style, isCard ? CELL - 0.6 : CELL), { rx: isCard ? 1 : 0 }, []);
}

function drawGround(grid, index) {
    const { dark } = grid.layout;
    const [column, row] = pointOf(grid, index);
    const isOdd = (column + row) % 2 === 1;
    const isDark = dark.includes(index);
    const ground = drawShape(grid, `ground${isOdd ? " odd" : ""}${isDark ? " dark" : ""}`);
    const socket = socketOf(grid);
    const under = socket && svg("path", { class: "socket", d: FIGURES[socket.figure][1] });
    return [colored(ground, "fill", grid.squares?.[Number(dark.length ? isDark : isOdd)]),
        ...socket ? [colored(under, "fill", socket.color)] : []];
}

function drawCrossings({ crossings, columns, rows }) {
    const across = Array.from({ length: rows },
        (_, row) => `M${middle(0)} ${middle(row)}H${middle(columns - 1)}`);
    const down = Array.from({ length: columns },
        (_, column) => `M${middle(column)} ${middle(0)}V${middle(rows - 1)}`);
    return crossings ? [svg("path", { class: "crossings", d: [...across, ...down].join("") })] : [];
}

function drawBlocks({ columns, rows, layout }) {
    let d = "";
    for (let i = layout.block_columns; i > 0 && i < columns; i += layout.block_columns)
        d += `M${i * CELL} 0V${rows * CELL}`;
    for (let i = layout.block_rows; i > 0 && i < rows; i += layout.block_rows)
        d += `M0 ${i * CELL}H${columns * CELL}`;
    return d ? [svg("path", { class: "blocks", d })] : [];
}

// It is a line just outside the cells, which slants with shifted rows.
function drawEdge(grid, look, side) {
    const gap = grid.layout.shifted_rows ? 2.6 : 1.4;
    const corner = (index) => {
        const x = index === 1 || index === 2 ? grid.columns * CELL + gap : -gap;
        const y = index === 2 || index === 3 ? grid.rows * CELL + gap : -gap;
        return [x + rowShift(grid, y / CELL - 0.5), y];
    };
    const d = `M${corner(side)}L${corner(side + 1)}`;
    const title = svg("title", {}, look.word);
    return colored(svg("path", { class: `edge ${toneName(look.tone)}`, d }, title), "color",
        look.color);
}

const drawEdges = (grid) =>
    EDGES.flatMap((edge, side) => (grid[edge] ? [drawEdge(grid, grid[edge], side)] : []));

function drawAxes(grid) {
    const { rim, letter } = marginsOf(grid);
    const label = (x, y, text) => svg("text", { class: "axis", x, y, "font-size": letter }, text);
    const left = (boxOf(grid).left - rim) / 2;
    return grid.layout.no_labels ? [] : [
        ...grid.layout.column_labels.map((text, i) => label(middle(i), -rim - letter * 0.7, text)),
        ...grid.layout.row_labels.map((text, i) =>
            label(left + rowShift(grid, i), middle(i), text)),
    ];
}

// ---- What lies on it ----

// From its stern at one point to its bow at the other.
export function drawHull(grid, from, to, style) {
    const [[x, y], [bowX, bowY]] = [centreOf(grid, from), centreOf(grid, to)];
    const length = Math.hypot(bowX - x, bowY - y);
    const angle = Math.atan2(bowY - y, bowX - x) * 180 / Math.PI;
    const outline = `M-2.4-3.5H${length - 2}q4 0 6.6 3.5q-2.6 3.5-6.6 3.5H-2.4q-1.9 0-1.9-3.5`;
    return svg("g", { class: style, transform: `translate(${x} ${y}) rotate(${angle})` },
        svg("path", { d: `${outline}t1.9-3.5Z` }),
        svg("path", { class: "deck", d: `M0 0H${length + 0.1}` }));
}

// A longer symbol gets smaller letters.
function drawSymbol({ cell_width }, symbol) {
    const size = cell_width > 1 ? Math.min(4.5, 11.5 / symbol.length) : 5.5;
    return svg("text", { "font-size": size }, symbol);
}

// An empty cell needs no dot here. On water, a hull or the waves say all that a symbol would.
function hasSymbol(grid, look) {
    if (FIGURES[look.figure])
        return look.figure === FIGURE.disc || isTile(look);
    if (isBlank(look) && look.symbol === ".")
        return false;
    return look.heat > 0 || !(isWater(grid) && (look.piece > 0 || isBlank(look) || look.shaded));
}

function drawFigure(grid, look) {
    const [style, d] = FIGURES[look.figure] ?? [];
    const figure = svg("g", { class: "figure" });
    if (d && !isBlank(look))
        figure.append(svg("path", { class: style, d }));
    if (isStone(look) && !isBlank(look))
        figure.append(svg("path", { class: "gloss", d: GLOSS }),
            svg("path", { class: "shadow", d: SHADOW }));
    if (look.figure === FIGURE.crown)
        figure.append(svg("path", { class: "crown", d: CROWN }));
    const ink = d && inkOver(look.color);
    if (hasSymbol(grid, look))
        figure.append(colored(drawSymbol(grid.layout, look.symbol), "fill", ink));
    return figure;
}

// Where a stone or a tile hides its square, it carries the mark itself.
function drawMarks(grid, look, figure) {
    const isCovered = isTile(look) || (look.figure === FIGURE.stone && grid.squares);
    const pip = (style, r, cy) =>
        colored(svg("circle", { class: `${style} pip`, r, cy }), "fill", inkOver(look.color));
    const under = ["winning", "last"].filter((mark) => look.marks & MARK[mark] && !isCovered);
    if (isCovered && look.marks & MARK.last)
        figure.append(isTile(look) ? pip("last", 0.3, 3.4) : pip("last", 1.1, 0));
    if (isCovered && look.marks & MARK.winning)
        figure.append(svg("circle", { class: "winning halo", r: 4.2 }));
    if (look.marks & MARK.changed)
        figure.append(pip("changed", 0.45, 0));
    if (look.marks & MARK.better)
        figure.append(svg("circle", { class: "better", r: 4.2 }));
    if (look.heat > 0 || look.shaded)
        under.push(look.shaded ? "shaded" : `heat heat-${look.heat}`);
    return under.map((style) => drawShape(grid, style));
}

export function drawCell(grid, index) {
    const look = lookAt(grid, index);
    const name = cellName(grid, index);
    const figure = drawFigure(grid, look);
    return colored(svg("g", { class: `cell ${toneName(look.tone)}`, "data-cell": name },
        svg("title", {}, `${name}: ${look.word}`), square("touch", CELL),
        ...drawMarks(grid, look, figure), figure), "color", look.color);
}

export function drawBoard(grid) {
    const { left, top, width, height } = boxOf(grid);
    const hulls = grid.pieces.filter((piece) => piece.from).map(({ from, to, state }) =>
        drawHull(grid, from, to, `hull ${PIECE_STATES[state]}`));
    const viewBox = `${left} ${top} ${width} ${height}`;
    return svg("svg", { class: `board ${surfaceOf(grid)}`, viewBox },
        ...drawAxes(grid), ...drawBacking(grid), ...drawEdges(grid), ...eachCell(grid, drawGround),
        ...drawBlocks(grid), ...drawCrossings(grid), ...hulls,
        ...eachCell(grid, (_, index) => [drawCell(grid, index)]));
}

// The list that goes beside a grid, with a bar for each piece's length and damage.
export function drawPieces({ pieces }) {
    const bar = ({ length, damage }) =>
        Array.from({ length }, (_, i) => html("i", damage >> i & 1 ? { class: "hit" } : {}));
    return html("ul", { class: "pieces" }, ...pieces.map((piece) =>
        html("li", { class: PIECE_STATES[piece.state], title: piece.word },
            html("span", {}, piece.name),
            html("span", { role: "img", "aria-label": `${piece.length}, ${piece.word}` },
                ...bar(piece)))));
}
