// The boards on the playing page. Each is a drawing, with a button over every cell.
/* global CELL, MARK, activeGrid, animateChange, boxOf, cellName, drawBoard, drawHull, drawPieces,
   html, isWater, lookAt, pointOf, rowShift, seatOf, t */

const SMALL_CELL = 36; // pixels, below which a finger may miss
const SHORTEST_SWIPE = 24;
export const ARROWS = {
    ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
};

const percent = (part, whole) => `${100 * part / whole}%`;
const clamp = (value, count) => Math.max(0, Math.min(value, count - 1));

// Whether the game begins with this seat's pieces lined up at the far side, as in checkers.
export function startsAtTop({ grids: [grid] }, seat) {
    const rowsOf = (holds) => grid.cells.flatMap((_, cell) =>
        (holds(seatOf(lookAt(grid, cell))) ? [pointOf(grid, cell)[1]] : []));
    const own = grid ? rowsOf((owner) => owner === seat) : [];
    const others = grid ? rowsOf((owner) => owner > 0 && owner !== seat) : [];
    return Math.min(own.length, others.length) > 2 && Math.max(...own) < Math.min(...others);
}

class Board {
    // The buttons stay from one picture to the next, and so does the focus.
    constructor(grid, hands) {
        this.hands = hands;
        this.buttons = grid.cells.map((_, cell) => this.makeButton(cell));
        this.rows = Array.from({ length: grid.rows }, (_, row) => html("div", { role: "row" },
            ...this.buttons.slice(row * grid.columns, (row + 1) * grid.columns)
                .map((button) => html("div", { role: "gridcell" }, button))));
        this.controls = html("div", { role: "grid" }, ...this.rows);
        this.drawing = html("div", { "aria-hidden": true });
        this.frame = html("div", { class: "frame" }, this.drawing, this.controls);
        this.caption = html("figcaption", {});
        this.list = html("div", { class: "list" });
        this.element = html("figure", {}, this.caption,
            html("div", { class: "stage" }, this.frame), this.list);
        const { columns, rows } = grid;
        this.setStop(columns > 10 ? Math.floor(rows / 2) * columns + Math.floor(columns / 2) : 0);
        this.controls.addEventListener("pointermove", (event) => this.followPointer(event));
    }

    makeButton(cell) {
        const button = html("button", { type: "button", tabindex: -1 });
        button.addEventListener("click", () => {
            this.setStop(cell);
            if (this.isActive)
                this.hands.tap(cell, this.hasSmallCells());
        });
        button.addEventListener("keydown", (event) => this.pressKey(event, cell));
        return button;
    }

    hasSmallCells() {
        return this.buttons[0].getBoundingClientRect().width < SMALL_CELL;
    }

    // Tab stops at one cell of each board, and the arrow keys go on from there.
    setStop(cell) {
        this.stop?.setAttribute("tabindex", -1);
        this.stop = this.buttons[cell];
        this.stop.setAttribute("tabindex", 0);
    }

    pressKey(event, cell) {
        if (!ARROWS[event.key] || event.altKey || event.metaKey || this.hands.hasArrowKeys())
            return;
        event.preventDefault();
        const { columns, rows } = this.grid;
        const [[column, row], [across, down]] = [pointOf(this.grid, cell), ARROWS[event.key]];
        const way = this.element.closest(".turned") ? -1 : 1;
        const next =
            clamp(row + way * down, rows) * columns + clamp(column + way * across, columns);
        this.setStop(next);
        this.stop.focus();
        if (this.isActive)
            this.hands.point(next, this.hasSmallCells());
    }

    // A finger drags the aim, once it has left the cell where it came down.
    followPointer(event) {
        const over = document.elementFromPoint(event.clientX, event.clientY);
        const cell = this.buttons.indexOf(over);
        if (cell >= 0 && this.isActive && event.pointerType === "touch" && over !== event.target)
            this.hands.point(cell, this.hasSmallCells());
    }

    place(grid) {
        const box = boxOf(grid);
        this.element.style.setProperty("--ratio", box.width / box.height);
        this.rows.forEach((row, index) => Object.assign(row.style, {
            left: percent(rowShift(grid, index) - box.left, box.width),
            top: percent(index * CELL - box.top, box.height),
            width: percent(grid.columns * CELL, box.width),
            height: percent(CELL, box.height),
        }));
    }

    // `motion` is null unless a move has led here.
    show(grid, motion) {
        const before = this.grid;
        this.grid = grid;
        const key = JSON.stringify({ ...grid, active: null });
        if (key === this.key)
            return;
        this.key = key;
        this.drawing.replaceChildren(drawBoard(grid));
        this.caption.textContent = grid.title;
        this.controls.setAttribute("aria-label", grid.title || t("Board"));
        this.list.replaceChildren(...grid.pieces.length > 0 ? [drawPieces(grid)] : []);
        this.place(grid);
        if (before && motion)
            animateChange(this.drawing, before, grid, motion.push);
    }

    label(cell, styles) {
        const { word, marks, piece } = lookAt(this.grid, cell);
        const name = this.grid.pieces[piece - 1]?.name;
        return [cellName(this.grid, cell), word, name !== word && name,
            marks & MARK.last && t("last move"), marks & MARK.winning && t("winning line"),
            styles.includes("advised") && t("suggested"),
            (styles.includes("start") || styles.includes("next")) && t("can be picked"),
        ].filter(Boolean).join(", ");
    }

    // On water, a piece that is being placed is drawn as the ship that it will be.
    showGhost(aim) {
        this.ghost?.remove();
        if (!aim || !isWater(this.grid))
            return false;
        const { points, isLegal } = aim;
        this.ghost = drawHull(this.grid, points[0], points[points.length - 1],
            isLegal ? "ghost" : "ghost bad");
        this.drawing.firstChild.append(this.ghost);
        return true;
    }

    // `aiming` is null unless a move is wanted on this board.
    mark(aiming, advice) {
        const aim = aiming?.aim();
        const hasGhost = this.showGhost(aiming?.isPlacing && aim?.points.length > 0 && aim);
        const next = [...aiming?.nextCells() ?? []];
        const isPicking = aiming?.picked.length > 0;
        const marked = Object.entries({
            advised: aiming && advice ? aiming.spread(aiming.readAim(advice)) : [],
            [aim?.isLegal ? "aimed" : "aimed bad"]: aim && !hasGhost ? aiming.spread(aim) : [],
            picked: aiming?.picked ?? [],
            next: isPicking ? next : [],
            start: isPicking ? [] : next.filter((cell) => aiming.nextCells([cell]).size > 0),
        });
        this.isActive = Boolean(aiming);
        this.controls.classList.toggle("drags", this.isActive && aiming.isPlacing);
        this.buttons.forEach((button, cell) => {
            const styles = marked.filter(([, cells]) => cells.includes(cell)).map(([name]) => name);
            button.className = styles.join(" ");
            button.setAttribute("aria-label", this.label(cell, styles));
            button.setAttribute("aria-disabled", !this.isActive);
            button.ariaPressed = styles.includes("picked") ? "true" : null;
        });
    }
}

export class Boards {
    // `hands` has tap(), point(), swipe() and hasArrowKeys().
    constructor(element, hands) {
        this.element = element;
        this.hands = hands;
        this.boards = [];
        this.main = -1; // the board that this person last had to move on
        let start = null;
        element.addEventListener("pointerdown", (event) => (start = event));
        element.addEventListener("pointermove", (event) => {
            if (start && event.buttons && this.swipe(start, event))
                start = null;
        });
    }

    swipe(start, end) {
        const [x, y] = [end.clientX - start.clientX, end.clientY - start.clientY];
        if (Math.hypot(x, y) < SHORTEST_SWIPE)
            return false;
        const across = x < 0 ? "ArrowLeft" : "ArrowRight";
        this.hands.swipe(Math.abs(x) > Math.abs(y) ? across : y < 0 ? "ArrowUp" : "ArrowDown");
        return true;
    }

    show(picture, motion) {
        const shape = picture.grids.map(({ columns, rows }) => `${columns}x${rows}`).join();
        if (shape !== this.shape) {
            this.shape = shape;
            this.main = -1;
            this.boards = picture.grids.map((grid) => new Board(grid, this.hands));
        }
        picture.grids.forEach((grid, index) => this.boards[index].show(grid, motion));
        this.active = this.boards[picture.grids.indexOf(activeGrid(picture))];
        if (picture.moves.length > 0)
            this.main = this.boards.indexOf(this.active);
        this.arrange(picture.verdict ? null : this.boards[this.main]);
    }

    // The main board comes first, and where room is short the others give way to it.
    arrange(main) {
        const order = [...new Set([main ?? this.boards[0], ...this.boards])].filter(Boolean);
        const elements = order.map((board) => board.element);
        if (elements.length !== this.element.children.length ||
            elements.some((each, index) => each !== this.element.children[index]))
            this.element.replaceChildren(...elements);
        this.element.dataset.count = order.length;
        this.element.style.setProperty("--ratio", elements[0]?.style.getPropertyValue("--ratio"));
        this.element.classList.toggle("unequal", Boolean(main));
        for (const board of order)
            board.element.classList.toggle("minor", Boolean(main) && board !== main);
    }

    mark(aiming, advice) {
        for (const board of this.boards)
            board.mark(board === this.active ? aiming : null, advice);
        this.element.classList.toggle("swipes", this.hands.hasArrowKeys());
    }

    focus() {
        this.active?.stop.focus({ preventScroll: true });
    }
}
