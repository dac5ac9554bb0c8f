// Keeps a stream to the host open, and opens another whenever it is lost. See gridgames-wire(7).

const SILENCE = 7000; // milliseconds, after which several "alive" messages are missing
const QUIET = 1500; // after which it is time to send one
const PASSING = ["lost", "left", "full", "unknown"]; // a host may play another game in between
const PAUSES = [200, 500, 1000, 2000]; // before each further try

const randomNumber = () => crypto.getRandomValues(new Uint32Array(2)).join("").slice(0, 15);

// The host takes neither a NUL nor half of a character.
function wellFormed(_, value) {
    const isText = typeof value === "string";
    return isText ? new TextDecoder().decode(new TextEncoder().encode(value.split("\0").join("")))
        : value;
}

// Reads a value, or sets it. A browser may refuse storage, and then the page does without.
const storeIn = (name) => (key, value) => {
    try {
        return value === undefined ? window[name].getItem(key) : window[name].setItem(key, value);
    } catch {
        return null;
    }
};
export const stored = storeIn("localStorage");
export const storedInTab = storeIn("sessionStorage");

// Its state is "connecting", "open", or why it is not: "lost", "left" by the host, "full" or
// "unknown", or one that waits for the person: "closed", "taken" or "elsewhere".
export class Connection {
    // `owner` has hello(), hear(message) and update().
    constructor(token, owner) {
        Object.assign(this, { token, owner, state: "connecting", failures: 0, stream: null });
        this.page = randomNumber();
        this.mark = token.slice(0, 3); // tells links apart, and is no secret
        document.addEventListener("visibilitychange", () => this.wake());
        window.addEventListener("pageshow", (event) => event.persisted && this.wake());
        window.addEventListener("online", () => this.wake());
        window.addEventListener("offline", () => this.stream && this.drop("lost"));
        window.addEventListener("pagehide", () => this.stream && this.drop("lost"));
        window.addEventListener("storage", (event) => this.giveWay(event));
    }

    // A second scan of the code opens a second tab, which must not find the first in its seat.
    giveWay({ key, newValue }) {
        if (key === "claim" && newValue?.startsWith(this.mark) && document.hidden && this.stream)
            this.drop("elsewhere");
    }

    // After a locked screen, the stream may be long dead.
    wake() {
        const isStale = this.stream ? Date.now() - this.stream.heardAt > SILENCE / 2
            : PASSING.includes(this.state) || this.state === "elsewhere";
        if (!document.hidden && isStale)
            this.open();
    }

    hangUp() {
        clearTimeout(this.timer);
        this.stream?.controller.abort();
        this.stream = null;
    }

    drop(state) {
        this.hangUp();
        this.state = state === "lost" && this.state === "left" ? "left" : state;
        const pause = PAUSES[this.failures++] ?? PAUSES[PAUSES.length - 1];
        if (PASSING.includes(state))
            this.timer = setTimeout(() => this.wake(), pause);
        this.owner.update();
    }

    post(stream, message) {
        stream.sentAt = Date.now();
        return fetch(`?stream=${stream.id}&count=${stream.count++}`, {
            method: "POST",
            headers: { Authorization: `Bearer ${encodeURIComponent(this.token)}` },
            body: JSON.stringify(message, wellFormed),
            signal: stream.controller.signal,
        });
    }

    awaitHost(stream) {
        clearTimeout(this.timer);
        stream.heardAt = Date.now();
        this.timer = setTimeout(() => this.drop("lost"), SILENCE);
    }

    async open() {
        this.hangUp();
        const controller = new AbortController();
        const stream = { id: randomNumber(), count: 0, controller, sent: Promise.resolve(true) };
        this.stream = stream;
        this.state = this.state === "open" ? "lost" : this.state;
        this.awaitHost(stream);
        this.owner.update();
        stored("claim", this.mark + stream.id);
        const hello = { type: "hello", version: 1, display: "page", interactive: true };
        const reply = await this.post(stream, { ...hello, page: this.page, ...this.owner.hello() })
            .catch(() => null);
        if (reply?.ok)
            await this.read(stream, reply.body.getReader());
        if (stream === this.stream)
            this.drop(this.stateAfter(reply));
    }

    // A proxy too may answer 503, while the host is away.
    stateAfter(reply) {
        if (reply?.status === 503 && this.isWatching !== false)
            return "full";
        return reply?.status === 403 ? "unknown" : "lost";
    }

    async read(stream, reader) {
        const decoder = new TextDecoder();
        for (let rest = ""; ;) {
            const { value } = await reader.read().catch(() => ({}));
            if (!value || stream !== this.stream)
                return;
            this.awaitHost(stream);
            const events = (rest + decoder.decode(value, { stream: true })).split("\n\n");
            rest = events.pop();
            const messages = events.map((event) => JSON.parse(event.slice("data: ".length)));
            messages.forEach((message) => stream === this.stream && this.hear(message));
            if (messages.some(({ type }) => type !== "alive"))
                this.owner.update();
            if (Date.now() - stream.sentAt > QUIET)
                this.send({ type: "alive" });
        }
    }

    // Another tab may have been about to give way, so there is one more try.
    takeRefusal() {
        if (this.wasRefused) {
            this.drop("taken");
            return;
        }
        this.wasRefused = true;
        this.hangUp();
        this.timer = setTimeout(() => this.open(), PAUSES[2]);
    }

    hear(message) {
        if (message.type === "welcome")
            Object.assign(this, { state: "open", failures: 0, wasRefused: false });
        else if (message.type === "about")
            this.isWatching = message.watching;
        else if (message.type === "refuse")
            this.takeRefusal();
        else if (message.type === "bye")
            this.drop(message.finished ? "closed" : "left");
        else if (message.type === "ping")
            this.send({ type: "alive" });
        else if (message.type === "record")
            this.send({ type: "kept" });
        this.owner.hear(message);
    }

    // Messages go one after another, so they keep their order. Resolves to whether it has arrived.
    send(message) {
        const stream = this.stream;
        if (this.state !== "open" || this.isWatching)
            return Promise.resolve(false);
        stream.sentAt = Date.now();
        stream.sent = stream.sent.then(async () => {
            const fail = () => stream === this.stream && this.drop("lost");
            const timer = setTimeout(fail, SILENCE);
            const reply = await this.post(stream, message).catch(() => null);
            clearTimeout(timer);
            if (!reply?.ok)
                fail();
            return Boolean(reply?.ok);
        });
        return stream.sent;
    }
}
