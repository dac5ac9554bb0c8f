// Animates the step from one picture of a grid to the next. It goes only by what has changed.
/* global MARK, centreOf, drawCell, isBlank, isTile, lookAt, pointOf, socketOf */

const SLIDE = { duration: 130, easing: "ease-out" };
const APPEAR = { duration: 200, easing: "ease-out" };

const holds = (grid, index) => !isBlank(lookAt(grid, index)) && lookAt(grid, index).figure > 1;
const areAlike = (one, other) => one.symbol === other.symbol && one.tone === other.tone;
const isLatest = (grid, index) => lookAt(grid, index).marks & MARK.last;

function slide(figure, grid, from, to, timing) {
    const [[fromX, fromY], [x, y]] = [from, to].map((each) => centreOf(grid, pointOf(grid, each)));
    figure.animate({ transform: [`translate(${fromX - x}px, ${fromY - y}px)`, "none"] }, timing);
}

function appear(figure, delay) {
    figure.animate({ transform: ["scale(0)", "scale(1.12)", "none"] },
        { ...APPEAR, delay, fill: "backwards" });
}

// The indices of each row or column, starting at the side that things are pushed towards.
function linesTowards({ columns, rows }, [across, down]) {
    const [count, length] = across ? [rows, columns] : [columns, rows];
    return Array.from({ length: count }, (_, line) => Array.from({ length }, (_, step) => {
        const place = across + down > 0 ? length - 1 - step : step;
        return across ? line * columns + place : place * columns + line;
    }));
}

// After a push, a tile comes from the next one in its line, or from the next two if it has changed.
function pushTiles(figures, before, after, push) {
    for (const line of linesTowards(after, push)) {
        const sources = line.filter((index) => holds(before, index));
        for (const index of line.filter((each) => holds(after, each))) {
            const source = sources.shift();
            if (source === undefined) {
                appear(figures[index], SLIDE.duration);
            } else if (areAlike(lookAt(before, source), lookAt(after, index))) {
                slide(figures[index], after, source, index, SLIDE);
            } else {
                slide(figures[index], after, sources.shift() ?? source, index, SLIDE);
                figures[index].animate({ transform: ["none", "scale(1.14)", "none"] },
                    { ...APPEAR, delay: SLIDE.duration });
            }
        }
    }
}

// Whether it lies in a hole, on the floor or on another piece, with nothing above it.
function hasFallen(grid, index) {
    const { columns, cells } = grid;
    const isAbove = (each) => each < index && each % columns === index % columns;
    return socketOf(grid) && !isTile(socketOf(grid)) &&
        (index + columns >= cells.length || holds(grid, index + columns)) &&
        !cells.some((_, each) => isAbove(each) && holds(grid, each));
}

function arrive(figure, before, after, index) {
    const source = after.cells.findIndex((_, each) =>
        isLatest(after, each) && holds(before, each) && !holds(after, each));
    if (holds(before, index))
        figure.animate({ transform: ["scaleX(0)", "none"] }, { ...APPEAR, duration: 350 });
    else if (source >= 0 && isLatest(after, index))
        slide(figure, after, source, index, { ...SLIDE, duration: 260 });
    else if (hasFallen(after, index))
        slide(figure, after, index % after.columns - after.columns, index,
            { duration: 320, easing: "cubic-bezier(.5, 0, 1, .6)" });
    else
        appear(figure, 0);
}

// What was taken is drawn once more, to fade away.
function vanish(figure, before, index) {
    const cell = drawCell(before, index);
    cell.removeAttribute("data-cell");
    figure.parentNode.before(cell);
    cell.animate({ opacity: [1, 0] }, { duration: 400 }).onfinish = () => cell.remove();
}

// `push` is the direction of the key that made the move, as [across, down], if that is known.
export function animateChange(board, before, after, push) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches ||
        before.columns !== after.columns || before.rows !== after.rows)
        return;
    const figures = board.querySelectorAll(".figure");
    if (push && after.looks.some(isTile)) {
        pushTiles(figures, before, after, push);
        return;
    }
    figures.forEach((figure, index) => {
        if (areAlike(lookAt(before, index), lookAt(after, index)))
            return;
        if (holds(after, index))
            arrive(figure, before, after, index);
        else if (holds(before, index) && !isLatest(after, index))
            vanish(figure, before, index);
    });
}
