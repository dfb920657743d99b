// Carries the page's requests to the realm, keeps the player's key, and listens for news.
(() => {
  /** @typedef {{key?: string, session?: string}} Kept */
  /** @typedef {{kept: Kept, live?: boolean, ticking?: boolean, said?: boolean}} Answer */

  const STORE = "conquest-realm";
  /** These would take effect twice if sent twice. A command carries its seq, so it would not. */
  const ONCE = ["begin", "say", "offer", "challenge"];
  /** In milliseconds. SILENCE is three of the stream's beats, and GATHER lets a burst of news share one look. */
  const [PATIENCE, SILENCE, LONGEST_PAUSE, GATHER, BLOW] = [20_000, 16_000, 4000, 60, 900];
  /** However busy the realm, looks are this many milliseconds apart. */
  const BREATH = 400;
  const MOST_TIDINGS = 4;

  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const link = /** @type {HTMLElement} */ (document.getElementById("link"));
  const ask = (/** @type {string} */ op) => app.dispatchEvent(new CustomEvent("host-request", { detail: { op } }));
  const pause = (/** @type {number} */ tries) =>
    new Promise((done) => setTimeout(done, Math.min(LONGEST_PAUSE, 200 * 2 ** tries) * (0.5 + Math.random() / 2)));

  let forgetful = false;
  let kept = recall();
  /** @type {{text?: string, shown?: boolean}[]} */
  let tidings = [];
  let [looking, ticking, nextLook] = [false, false, 0];
  /** @type {{session: string, stop: AbortController} | undefined} */
  let listening;
  const trouble = { request: "", stream: "" };

  /** @returns {Kept} */
  function recall() {
    try {
      const stored = JSON.parse(localStorage.getItem(STORE) ?? "{}") ?? {};
      localStorage.setItem(STORE, JSON.stringify(stored));
      return stored;
    } catch (error) {
      forgetful = !(error instanceof SyntaxError);
      return {};
    }
  }

  /** @param {Kept} next */
  function keep(next) {
    kept = next;
    try {
      localStorage.setItem(STORE, JSON.stringify(kept));
    } catch {
      forgetful = true;
    }
  }

  // A browser has one hero, so its tabs come and go together.
  window.addEventListener("storage", () => {
    const before = kept.key;
    kept = recall();
    if (kept.key !== before) location.reload();
  });

  /** @param {Partial<typeof trouble>} change */
  function report(change) {
    Object.assign(trouble, change);
    const text = trouble.request || trouble.stream;
    if (link.textContent !== text) link.textContent = text;
    // hands.js reads this: actions must not pile up behind one that is waiting.
    link.toggleAttribute("data-stalled", trouble.request !== "");
  }

  const LOST = "The connection is lost. Trying again…";
  const UNSURE = "The realm did not answer, so that may not have gone through. What you typed is kept.";

  /** @param {string} path @param {string} body @param {AbortSignal} signal */
  const post = (path, body, signal) =>
    fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body, signal });

  /**
   * Sends the same request until it is answered.
   * @param {string} body
   * @param {boolean} once
   */
  async function deliver(body, once) {
    for (let tries = 0; ; tries++) {
      const { status, text, plain } = await post("/api/page", body, AbortSignal.timeout(PATIENCE))
        .then(async (response) => ({
          status: response.status,
          text: await response.text(),
          plain: response.headers.get("Content-Type")?.startsWith("text/plain"),
        }))
        .catch(() => ({ status: 503, text: "", plain: false }));
      if (status !== 429 && status < 502) {
        report({ request: "" });
        if (status === 200) return text;
        throw new Error(text.trim());
      }
      // A proxy's page of HTML is no use to a player.
      const why = plain ? text.trim() : "";
      if (once) throw new Error(status === 429 ? why : UNSURE);
      report({ request: why ? `${why} Trying again…` : LOST });
      await pause(tries);
    }
  }

  window.conquestSend = async (text) => {
    const request = { ...JSON.parse(text), kept, forgetful };
    if (request.op === "look") [request.tidings, tidings, looking] = [tidings, [], false];
    if (request.op === "tick") ticking = false;
    const reply = await deliver(JSON.stringify(request), ONCE.includes(request.op));
    /** @type {Answer} */
    const answer = JSON.parse(reply);
    // If another tab has left meanwhile, this answer must not put the key back.
    const current = kept.key === request.kept.key;
    if (current && JSON.stringify(answer.kept) !== JSON.stringify(request.kept)) keep(answer.kept);
    tune(answer.live ? answer.kept.session : undefined);
    if (answer.ticking && !ticking) {
      ticking = true;
      setTimeout(ask, BLOW, "tick");
    }
    // Whatever has been typed since the line was sent stays.
    const field = app.querySelector("input[name=talk]");
    if (answer.said && field instanceof HTMLInputElement && field.value.startsWith(request.fields.talk))
      field.value = field.value.slice(request.fields.talk.length);
    return reply;
  };

  function look() {
    if (looking || !listening) return;
    looking = true;
    const wait = Math.max(GATHER, nextLook - performance.now());
    nextLook = performance.now() + wait + BREATH;
    setTimeout(ask, wait, "look");
  }

  document.addEventListener("visibilitychange", () => document.hidden || look());

  /** @param {string | undefined} session */
  function tune(session) {
    if (session === listening?.session) return;
    listening?.stop.abort();
    report({ stream: "" });
    listening = session ? { session, stop: new AbortController() } : undefined;
    if (listening) listen(listening.session, listening.stop.signal);
  }

  /** @param {string} session @param {AbortSignal} stopped */
  async function listen(session, stopped) {
    for (let tries = 0; !stopped.aborted; tries++) {
      const silence = new AbortController();
      let watch = setTimeout(() => silence.abort(), SILENCE);
      let why = LOST;
      try {
        const signal = AbortSignal.any([stopped, silence.signal]);
        const response = await post("/api/page/events", JSON.stringify({ kept: { session } }), signal);
        if (response.status === 429) why = `News is slow to reach this tab. ${await response.text()}`;
        else if (response.ok && response.body)
          await readEvents(response.body, (tiding) => {
            clearTimeout(watch);
            watch = setTimeout(() => silence.abort(), SILENCE);
            tries = 0;
            report({ stream: "" });
            hear(tiding);
          });
      } catch {
        // Every way of failing is met by trying again.
      }
      clearTimeout(watch);
      if (stopped.aborted) return;
      // A stream that ends and opens again at once is not worth a word.
      if (tries > 0 || silence.signal.aborted) report({ stream: why });
      await pause(tries);
      // If the session has ended, a look starts another.
      if (tries > 0) look();
    }
  }

  /** @param {(typeof tidings)[number]} tiding */
  function hear(tiding) {
    if (tiding.text) tidings.push(tiding);
    // In a flood it is talk that goes unannounced, since the log has it all.
    if (tidings.length > MOST_TIDINGS)
      tidings.splice(
        Math.max(
          0,
          tidings.findIndex((each) => !each.shown),
        ),
        1,
      );
    if (!document.hidden) look();
  }

  /** @param {ReadableStream<BufferSource>} body @param {(event: object) => void} each */
  async function readEvents(body, each) {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", read = await reader.read(); !read.done; read = await reader.read()) {
      const events = (rest + read.value).split("\n\n");
      rest = events.pop() ?? "";
      for (const event of events) each(JSON.parse(event.slice("data: ".length)));
    }
  }
})();
