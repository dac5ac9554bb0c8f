// The page in which a guest plays or watches: messages change `table`, and update() shows it.
/* global ARROWS, Aiming, Boards, Connection, addRemark, addToLog, buildPage, byId,
   scrollLog, setText, showActions, showChart, showSeats, startsAtTop, stored, storedInTab, t */

// As enum shortcut_key.
const KEYS = [null, "Enter", " ", "Escape", "Backspace", "Tab", "ArrowLeft", "ArrowRight",
    "ArrowUp", "ArrowDown"];
const TOOL_WORDS = ["suggest", "undo", "resign"];
const PLACED_WORDS = [...TOOL_WORDS, "say", "help", "quit"]; // which get no button of their own
const MOST_MOVE_BUTTONS = 40;
const MOST_KEPT_KEYS = 2;
const MOST_KEPT_REMARKS = 50;
const SLOW = 400; // milliseconds, after which a move is said to be on its way

const table = {
    about: null,
    captions: {},
    picture: null,
    position: null, // tells one turn from another
    aiming: null,
    ask: null, // the question that stands
    isAnswered: false,
    isAskedSincePicture: false,
    move: null, // that the person has made, until the host has had it
    keptKeys: [],
    catchingUp: null, // from a welcome to the first question: the position before, and the news
    remarks: [],
    length: undefined, // the moves so far
    usesKeys: false, // the person, and not a finger or a mouse
    focusedFor: null, // a question
};

// ---- Answering ----

const isOpen = () => connection.state === "open";
const shortcuts = () => table.ask?.shortcuts ?? [];
const shortcutFor = (key) => shortcuts().find((each) => KEYS[each.key] === key);
const hasArrowKeys = () => Object.keys(ARROWS).some(shortcutFor);

// The picture for a turn comes a moment before its question, and a tap in between must count.
function canMove() {
    const isAsked = table.ask?.move && !table.isAnswered;
    const isAboutTo = !table.isAskedSincePicture && table.picture?.moves.length > 0;
    return isOpen() && !table.move && Boolean(isAsked || isAboutTo);
}

// A question gets one line. The host asks again if that has not settled it.
function answer(text) {
    if (!isOpen() || !table.ask || table.isAnswered)
        return;
    table.isAnswered = true;
    connection.send({ type: "line", number: table.ask.number, text });
}

// If the connection is lost on the way, the move is sent again, but only in the same position.
function sendMove() {
    if (table.move && !table.move.isSent && isOpen() && table.ask?.move && !table.isAnswered) {
        table.move.isSent = true;
        answer(table.move.text);
    }
}

function makeMove(text, push) {
    if (canMove()) {
        const move = { text, push, isSent: false, isSlow: false };
        table.move = move;
        setTimeout(() => {
            move.isSlow = true;
            if (move === table.move)
                update();
        }, SLOW);
    }
    update();
}

// Whoever plays alone may be a key or two ahead of the host.
function pressKey(key) {
    const shortcut = shortcutFor(key);
    if (!table.ask.move)
        answer(shortcut.answer);
    else if (canMove())
        makeMove(shortcut.answer, ARROWS[key]);
    else if (isOpen() && table.picture.seats.length === 1 && table.keptKeys.length < MOST_KEPT_KEYS)
        table.keptKeys.push(key);
}

// Enter and Space belong to the button that has the focus, unless the game is played with them.
function hearKey(event) {
    const isOnBoard = event.target === document.body || byId("boards").contains(event.target);
    const isOurs = ARROWS[event.key] || (table.ask?.move && isOnBoard && event.key !== "Tab");
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, dialog"))
        return;
    table.usesKeys = true;
    if (event.key === "Escape" && table.aiming?.picked.length > 0) {
        table.aiming.unpick();
        update();
    } else if (isOurs && shortcutFor(event.key)) {
        event.preventDefault();
        pressKey(event.key);
    }
}

const hands = {
    hasArrowKeys,
    tap(cell, isSmall) {
        const text = canMove() ? table.aiming.tap(cell, isSmall) : null;
        if (text === null)
            update();
        else
            makeMove(text);
    },
    point(cell, isSmall) {
        const { aiming } = table;
        if (canMove() && aiming.targets.length > 0 && (isSmall || aiming.isPlacing)) {
            aiming.pointAt(cell, true);
            update();
        }
    },
    swipe: (key) => table.ask?.move && shortcutFor(key) && pressKey(key),
};

const deeds = {
    word: (word) => shortcuts().some((each) => each.word === word) && answer(word),
    retry: () => connection.open(),
    rename: (name) => stored("name", name),
    name(name) {
        table.about.nameless = false;
        stored("unnamed", connection.mark);
        if (name) {
            stored("name", name);
            connection.send({ type: "name", name });
        }
        update();
    },
    type(text, input) {
        input.value = "";
        makeMove(text);
    },
    // Talk answers no question, so it has no number.
    async say(text, input) {
        input.value = "";
        if (text && !await connection.send({ type: "line", text: `say ${text}` }))
            input.value = text;
    },
};

// ---- Hearing the host ----

function takePicture({ picture, length }) {
    const position = JSON.stringify([length, picture.mover, picture.moves]);
    const motion = length > table.length ? { push: table.move?.push } : null;
    if (position !== table.position) {
        table.move = null;
        table.aiming = new Aiming(picture);
    }
    Object.assign(table, { picture, position, length, isAskedSincePicture: false });
    if (length < picture.seats.length && startsAtTop(picture, table.about.seat))
        stored("turned", connection.mark);
    byId("boards").classList.toggle("turned", stored("turned") === connection.mark);
    boards.show(picture, motion);
    showSeats(picture);
}

function takeQuestion(ask) {
    const { catchingUp } = table;
    Object.assign(table, { ask, isAnswered: false, isAskedSincePicture: true, catchingUp: null });
    if (catchingUp && (catchingUp.position !== table.position || !table.position))
        catchingUp.lines.forEach(addToLog);
    if (table.move?.isSent)
        table.aiming.picked = [];
    if (table.move?.isSent || !(ask.move || ask.idle))
        table.move = null;
    const key = table.keptKeys.shift();
    if (ask.move && key && shortcutFor(key))
        pressKey(key);
    else
        table.keptKeys = [];
}

// Whoever comes back is told the last move again, which is news only if the position is another.
function takeText({ text }) {
    const lines = text.split("\n").filter((line) => line.trim());
    if (table.catchingUp)
        table.catchingUp.lines.push(...lines);
    else
        lines.forEach(addToLog);
}

// The host keeps no talk, so the tab does, for a reload.
function takeRemark({ name, text }) {
    table.remarks = [...table.remarks, { name, text }].slice(-MOST_KEPT_REMARKS);
    storedInTab("talk", JSON.stringify({ mark: connection.mark, remarks: table.remarks }));
    addRemark({ name, text });
}

function recallTalk() {
    const talk = JSON.parse(storedInTab("talk"));
    table.remarks = talk?.mark === connection.mark ? talk.remarks : [];
    table.remarks.forEach(addRemark);
}

function takePointing({ column, row, turns, aimed }) {
    const { aiming } = table;
    if (aimed && !aiming.paths && aiming.targets.length > 0) {
        aiming.pointAt(row * aiming.grid.columns + column, true);
        aiming.turns = turns;
    }
}

function takeWelcome() {
    const catchingUp = { position: table.position, lines: [] };
    Object.assign(table, { ask: null, isAskedSincePicture: true, keptKeys: [], catchingUp });
    if (table.move)
        table.move.isSent = false;
}

const MESSAGES = {
    welcome: takeWelcome,
    about: (about) => (table.about = about),
    captions(captions) {
        table.captions = captions;
        showChart(captions.chart);
    },
    picture: takePicture,
    ask: takeQuestion,
    tell: takeText,
    explain: takeText,
    remark: takeRemark,
    point: takePointing,
    bye: () => showChart(null),
};

// ---- Showing it ----

function movesWithoutCell() {
    const keys = shortcuts().map((each) => each.answer);
    return table.aiming.wholeMoves().filter((move) => !keys.includes(move));
}

function actionsForMove() {
    const { aiming } = table;
    const aim = aiming.aim();
    const actions = [];
    const turn = () => {
        aiming.turn();
        update();
    };
    if (aiming.canTurn)
        actions.push({ label: t("Turn"), icon: "turn", act: turn });
    if (aim && (aim.isLegal || aiming.isPlacing) && !aiming.paths)
        actions.push({ label: aiming.isPlacing ? t("Place") : t("Play %s", aim.text),
            style: aim.isLegal ? "primary" : "", act: () => makeMove(aim.text) });
    const moves = movesWithoutCell();
    return [...actions, ...moves.length > MOST_MOVE_BUTTONS ? [] :
        moves.map((move) => ({ label: move, style: "primary move", act: () => makeMove(move) }))];
}

function actionFor({ answer: text, key, label, word }, index) {
    const { move, idle } = table.ask;
    const icon = KEYS[key];
    if (move && ARROWS[icon])
        return { label: label ?? text, style: "key", icon, act: () => pressKey(icon) };
    const style = index === 0 && !word && !move && !idle ? "primary" : undefined;
    return { label: label ?? text, style, act: () => (move && !word ? makeMove : answer)(text) };
}

function listActions() {
    const offered = shortcuts().filter((each, index, all) => (each.label || each.answer) &&
        !PLACED_WORDS.includes(each.word) &&
        all.findIndex((other) => other.answer === each.answer) === index);
    return [...table.ask.move ? actionsForMove() : [], ...offered.map(actionFor)];
}

// How to make the move that is wanted, where that is not plain to see.
function adviceOnHands() {
    const { aiming } = table;
    if (hasArrowKeys())
        return t("Swipe, or use the arrows.");
    if (aiming.isPlacing)
        return aiming.isArmed ? aiming.aim().text : t("Tap or drag to choose the place.");
    if (aiming.aim()?.isLegal)
        return t("Tap again to play there.");
    const hasSteps = aiming.paths?.some((path) => path.length > 1);
    return hasSteps ? t("Pick a piece, and then where it goes.") : null;
}

function showPrompt() {
    const { ask, picture } = table;
    const isMove = Boolean(ask?.move);
    const headline = picture?.verdict ?? (isMove ? picture.turn : ask?.text || picture?.turn);
    const advice = isMove ? adviceOnHands() : null;
    const question =
        isMove && table.aiming.isPlacing ? `${ask.text}\n${advice}` : advice ?? ask?.text;
    setText("turn", table.move?.isSlow ? t("Sending your move...") : headline);
    setText("summary", picture?.summary?.trim());
    setText("question", question === headline || connection.state === "closed" ? "" : question);
    setText("status", picture?.status.trim());
    byId("prompt").className = picture?.verdict ? "over" : ask && !ask.idle ? "asks" : "";
    document.body.classList.toggle("judging", Boolean(ask && !ask.idle && !isMove));
    showActions(ask && isOpen() && !table.about.watching ? listActions() : []);
    byId("typing").hidden = !isMove ||
        (picture.moves.length > 0 && movesWithoutCell().length <= MOST_MOVE_BUTTONS);
    document.title = [ask && !ask.idle && headline, table.about?.title ?? "gridgames"]
        .filter(Boolean).join(" · ");
}

function showSurroundings() {
    const { about } = table;
    const plays = about && !about.watching;
    setText("title", about?.title ?? "gridgames");
    setText("score", [about?.watching && t("You are watching."), table.captions.score]
        .filter(Boolean).join(" "));
    setText("rules-text", about?.rules);
    byId("naming").hidden =
        !(about?.nameless && isOpen()) || stored("unnamed") === connection.mark;
    byId("renaming").hidden = !plays;
    if (!byId("rules").open)
        byId("renaming").lastChild.value = stored("name") ?? "";
    byId("tools").hidden = !about;
    for (const name of [...TOOL_WORDS, "talk"]) {
        const works =
            name === "talk" || (isOpen() && shortcuts().some(({ word }) => word === name));
        byId(`tool-${name}`).hidden = !plays;
        byId(`tool-${name}`).setAttribute("aria-disabled", !works);
    }
}

function showTrouble() {
    const { state } = connection;
    const texts = {
        connecting: t("Connecting..."),
        lost: t("Not connected. Trying again..."),
        left: t("The host has left. The game goes on here when the host is back."),
        closed: t("The host has closed the game."),
        taken: t("Somebody else is playing with this link."),
        elsewhere: t("This game is open in another tab."),
        full: t("Too many are watching."),
        unknown: t("This link leads to no game. Ask the host for a new one."),
    };
    document.body.dataset.state = state;
    byId("trouble").hidden = isOpen();
    byId("retry").hidden =
        !["taken", "elsewhere"].includes(state) && (state !== "closed" || table.picture?.verdict);
    setText("trouble-text", texts[state]);
}

// A button that has gone takes the focus with it. The prompt is no button, so that a second Enter
// answers nothing by accident.
function keepFocus() {
    const focused = document.activeElement;
    const { ask } = table;
    if (!table.usesKeys || !ask || ask.idle || ask === table.focusedFor)
        return;
    table.focusedFor = ask;
    if (ask.move && (focused === document.body || focused === byId("prompt")))
        boards.focus();
    else if (!ask.move && (focused === document.body || byId("boards").contains(focused)))
        byId("prompt").focus({ preventScroll: true });
}

function update() {
    sendMove();
    showSurroundings();
    showTrouble();
    showPrompt();
    boards.mark(canMove() ? table.aiming : null, table.picture?.advice);
    scrollLog(Boolean(table.picture?.advice ?? table.captions.chart));
    keepFocus();
}

buildPage(deeds);
const boards = new Boards(byId("boards"), hands);
const connection = new Connection(location.hash.slice(1), {
    hello: () => ({ languages: document.documentElement.dataset.language, name: stored("name") }),
    hear: (message) => MESSAGES[message.type]?.(message),
    update,
});
document.addEventListener("keydown", hearKey);
document.addEventListener("pointerdown", () => (table.usesKeys = false));
window.addEventListener("resize", update);
window.addEventListener("hashchange", () => location.reload());
recallTalk();
connection.open();
