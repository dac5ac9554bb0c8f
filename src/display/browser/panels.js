// All of the playing page but its boards: the players, the log, the buttons and the sheets.
/* global byId, drawSwatch, html, svg */

const WORDS = JSON.parse(document.getElementById("words").textContent);
const MOST_LOG_LINES = 200;
const LONGEST_NAME = 30; // characters, so that neither passes the host's limit in bytes
const LONGEST_REMARK = 300;

const ICONS = {
    rules: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5c2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13",
    suggest: "M10 21h4M9 17.5v-2.3a6.2 6.2 0 1 1 6 0v2.3Z",
    undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4",
    talk: "M4 5h16v11h-9l-4 4v-4H4Z",
    resign: "M6 21V4h12l-3 4.5l3 4.5H6",
    close: "M6 6L18 18M18 6L6 18",
    turn: "M19 4v5h-5M19 9a7.5 7.5 0 1 0 .3 5",
    ArrowLeft: "M15 5l-7 7l7 7",
    ArrowRight: "M9 5l7 7l-7 7",
    ArrowUp: "M5 15l7-7l7 7",
    ArrowDown: "M5 9l7 7l7-7",
};

// The translation of one of the words in play_page.c.
export const t = (word, value) => WORDS[word].replace("%s", () => value);

function icon(name) {
    return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true },
        svg("path", { d: ICONS[name] }));
}

function button(attributes, act, ...children) {
    const element = html("button", { type: "button", ...attributes }, ...children);
    element.addEventListener("click", act);
    return element;
}

// A screen reader repeats a live region whenever it is written to.
export function setText(id, text) {
    if (byId(id).textContent !== (text ?? ""))
        byId(id).textContent = text ?? "";
}

// A line to type, with a button to send it.
function lineForm(id, label, deed, maxlength, act) {
    const input = html("input",
        { "aria-label": label, placeholder: label, maxlength, dir: "auto", autocomplete: "off" });
    const form = html("form", { id }, input, html("button", { class: "primary" }, deed));
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        act(input.value.trim(), input);
    });
    return form;
}

// ---- Building the page ----

function sheet(id, title, ...children) {
    const dialog = html("dialog", { id, "aria-label": title });
    const close = button({ "aria-label": t("Close") }, () => dialog.close(), icon("close"));
    dialog.append(html("div", {}, html("header", {}, html("h2", {}, title), close), ...children));
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
    return dialog;
}

function openTalk() {
    byId("tool-talk").classList.remove("unread");
    byId("talk").showModal();
    byId("remarks").scrollTop = byId("remarks").scrollHeight;
    byId("say").firstChild.focus();
}

function makeTools(deeds) {
    const tool = (name, label, act) =>
        button({ id: `tool-${name}` }, act, icon(name), html("span", {}, label));
    const word = (name, label) => tool(name, label, () => deeds.word(name));
    return html("nav", { id: "tools" }, tool("rules", t("Rules"), () => byId("rules").showModal()),
        word("suggest", t("Suggest")), word("undo", t("Undo")), tool("talk", t("Talk"), openTalk),
        word("resign", t("Resign")));
}

// `deeds` has word(), say(), name(), rename(), type() and retry().
export function buildPage(deeds) {
    const line = (id, attributes = {}) => html("p", { id, ...attributes });
    const naming = lineForm("naming", t("What is your name?"), t("OK"), LONGEST_NAME, deeds.name);
    naming.append(button({ "aria-label": t("Not now") }, () => deeds.name(""), icon("close")));
    const prompt = html("section", { id: "prompt", tabindex: -1 }, naming,
        html("div", { role: "status" }, line("turn"), line("summary"), line("question")),
        line("status"), html("div", { id: "chart" }), html("div", { id: "actions" }),
        lineForm("typing", t("Your move"), t("OK"), LONGEST_REMARK, deeds.type));
    const log =
        html("div", { id: "log", role: "log", "aria-label": t("What happened"), tabindex: 0 });
    document.body.append(
        html("header", { id: "top" }, html("h1", { id: "title" }, document.title), line("score")),
        html("div", { id: "trouble", hidden: "" }, line("trouble-text", { role: "alert" }),
            button({ id: "retry" }, deeds.retry, t("Try again"))),
        html("ul", { id: "seats" }), html("main", { id: "boards" }),
        html("div", { id: "below" }, prompt, log),
        makeTools(deeds),
        sheet("rules", t("Rules"), line("rules-text"), html("label", { id: "renaming" },
            t("Your name in new games"), html("input", { maxlength: LONGEST_NAME, dir: "auto" }))),
        sheet("talk", t("Talk"), html("div", { id: "remarks", role: "log" }),
            lineForm("say", t("Say something"), t("Send"), LONGEST_REMARK, deeds.say)));
    byId("renaming").addEventListener("input", (event) => deeds.rename(event.target.value.trim()));
}

// ---- Filling it in ----

export function showSeats({ seats, mover }) {
    byId("seats").replaceChildren(...seats.map((seat, index) => {
        const isFigure = seat.color || ["X", "O", ""].includes(seat.symbol);
        const swatch = html("span", { class: `swatch seat-${index + 1}` },
            isFigure ? drawSwatch(seat)
                : html("b", { class: "lettered" }, html("span", {}, seat.symbol)));
        return html("li", { "aria-current": index + 1 === mover }, swatch,
            html("bdi", {}, seat.label), html("small", {}, seat.detail));
    }));
}

function append(log, line) {
    log.append(line);
    if (log.children.length > MOST_LOG_LINES)
        log.firstChild.remove();
    log.scrollTop = log.scrollHeight;
}

export const addToLog = (text) => append(byId("log"), html("p", { dir: "auto" }, text));

// If the latest entry must be whole, the boards may have to make room for it.
export function scrollLog(mustBeWhole) {
    const log = byId("log");
    log.style.setProperty("--latest", `${(log.lastChild?.offsetHeight ?? 0) + 4}px`);
    log.classList.toggle("whole", mustBeWhole);
    log.scrollTop = log.scrollHeight;
}

// There is no name for one's own.
export function addRemark({ name, text }) {
    const bubble = () => html("p", { class: name ? "remark" : "remark own" },
        ...name ? [html("b", {}, html("bdi", {}, name)), " "] : [], html("bdi", {}, text));
    append(byId("log"), bubble());
    append(byId("remarks"), bubble());
    if (!byId("talk").open)
        byId("tool-talk").classList.add("unread");
}

export function showChart(chart) {
    const across = (move) => 300 * move / chart.length;
    const points = chart?.points.map(([move, height]) => `${across(move)},${40 - 0.4 * height}`);
    byId("chart").replaceChildren(...chart ? [
        svg("svg", { viewBox: "-2 -2 304 44", role: "img", "aria-label": chart.title },
            svg("path", { d: `M0 20H300M${across(chart.at)} 0V40` }), svg("polyline", { points })),
        html("small", {}, chart.title)] : []);
}

let actionsShown = [];

// Each has a label and act(), and perhaps a style and an icon. Buttons that stay keep the focus.
export function showActions(actions) {
    const keyOf = ({ label, style, icon }) => JSON.stringify([label, style, icon]);
    const old = new Map(actionsShown.map((each) => [keyOf(each), each.element]));
    actionsShown = actions.map((action) => {
        const isBare = action.style === "key";
        const element = old.get(keyOf(action)) ?? html("button", {
            type: "button", class: action.style ?? "", ...isBare && { "aria-label": action.label },
        }, ...action.icon ? [icon(action.icon)] : [], html("span", {}, isBare ? "" : action.label));
        old.delete(keyOf(action));
        element.onclick = action.act;
        element.setAttribute("aria-disabled", !action.act);
        return { ...action, element };
    });
    old.forEach((element) => element.remove());
    actionsShown.forEach(({ element }, index) => {
        if (byId("actions").children[index] !== element)
            byId("actions").insertBefore(element, byId("actions").children[index] ?? null);
    });
}
