// Turns taps on the active grid into a move, by the picture's targets and paths.
/* global pointOf */

const pairsOf = (numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
export const activeGrid = ({ grids }) => grids.find((grid) => grid.active) ?? grids[0];

export class Aiming {
    constructor(picture) {
        this.grid = activeGrid(picture);
        this.moves = picture.moves;
        this.targets = picture.targets ?? [];
        this.paths = picture.paths?.map((path) => this.cellsOf(pairsOf(path)));
        this.picked = [];
        this.at = null; // the cell that is aimed at
        this.turns = 0;
        this.isArmed = false; // the person has aimed there, so another tap makes the move
        this.canTurn = this.targets.some((aims) => aims.length > 1);
        this.isPlacing = !this.paths && (this.canTurn || this.targets.some((_, cell) =>
            this.aimFrom(cell).points.length > 1));
        if (this.isPlacing)
            this.at = this.nearestLegal([(this.grid.columns - 1) / 2, (this.grid.rows - 1) / 2]);
    }

    // Points off the grid are left out.
    cellsOf(points) {
        const { columns, rows } = this.grid;
        return points.filter(([x, y]) => x >= 0 && y >= 0 && x < columns && y < rows)
            .map(([x, y]) => y * columns + x);
    }

    readAim([text, move, ...numbers]) {
        const points = pairsOf(numbers);
        return { text, isLegal: move >= 0, points, cells: this.cellsOf(points) };
    }

    aimFrom(cell) {
        return this.readAim(this.targets[cell][this.turns % this.targets[cell].length]);
    }

    // The cell with a legal aim that is nearest to the point, or null. It may have to cover a cell.
    nearestLegal([x, y], covered) {
        const distance = (cell) =>
            Math.hypot(pointOf(this.grid, cell)[0] - x, pointOf(this.grid, cell)[1] - y);
        const fits = (aim) => aim.isLegal && (covered === undefined || aim.cells.includes(covered));
        return [...this.targets.keys()].filter((cell) => fits(this.aimFrom(cell)))
            .sort((one, other) => distance(one) - distance(other))[0] ?? null;
    }

    // What would be played, or null. A piece slides along to where it fits under the finger.
    aim() {
        if (this.at === null || this.picked.length > 0)
            return null;
        const slides = this.isPlacing && !this.aimFrom(this.at).isLegal;
        const fitting = slides ? this.nearestLegal(pointOf(this.grid, this.at), this.at) : null;
        return this.aimFrom(fitting ?? this.at);
    }

    // The cells to mark for an aim. Several may stand for one move, as a whole column does.
    spread({ text, cells }) {
        if (cells.length !== 1 || this.canTurn)
            return cells;
        return [...new Set([...cells,
            ...[...this.targets.keys()].filter((cell) => this.aimFrom(cell).text === text)])];
    }

    pointAt(cell, isArmed) {
        this.at = cell;
        this.isArmed = isArmed;
    }

    turn() {
        this.turns++;
    }

    // ---- Moves of several cells ----

    pathsFrom(picked) {
        return (this.paths ?? []).filter((path) => picked.every((cell, i) => path[i] === cell));
    }

    nextCells(picked = this.picked) {
        return new Set(this.pathsFrom(picked).flatMap((path) => path[picked.length] ?? []));
    }

    // The moves that need no more cells. Before any is picked, those that no cell stands for.
    wholeMoves() {
        if (this.paths) {
            const whole = new Set(this.pathsFrom(this.picked)
                .filter((path) => path.length === this.picked.length));
            return this.moves.filter((_, move) => whole.has(this.paths[move]));
        }
        const aimed = new Set(this.targets.flat().filter((aim) => aim.length > 2)
            .map((aim) => aim[1]));
        return this.moves.filter((_, move) => !aimed.has(move));
    }

    // If the cells make several moves, buttons offer those.
    pick(picked) {
        this.picked = picked;
        const whole = this.wholeMoves();
        return this.nextCells().size === 0 && whole.length === 1 ? whole[0] : null;
    }

    unpick() {
        this.picked = this.picked.slice(0, -1);
        this.at = null;
    }

    // Returns the text of a move, or null. One that is not legal lets the game say why.
    tap(cell, isSmall) {
        if (this.nextCells().has(cell) && this.picked.length > 0)
            return this.pick([...this.picked, cell]);
        if (cell === this.picked[this.picked.length - 1]) {
            this.unpick();
            return null;
        }
        if (this.nextCells([cell]).size > 0)
            return this.pick([cell]);
        const isSure = (this.isArmed && this.at === cell) || !(isSmall || this.isPlacing);
        if (this.picked.length > 0 || this.targets.length === 0)
            return null;
        this.pointAt(isSure && !this.isPlacing ? null : cell, true);
        if (!isSure)
            return null;
        if (this.nextCells().has(cell))
            return this.pick([cell]);
        return (this.aim() ?? this.aimFrom(cell)).text;
    }
}
