// Starts the WebAssembly engine that this file carries, and passes it the page's requests.
(() => {
  /** 64 MB, given at once, since Go would ask for it in many slow steps. */
  const HEAP_PAGES = 1024;

  /** @param {unknown} cause */
  const stopped = (cause) =>
    new Error("The game has stopped. Reload the page to go on from your last save.", { cause });

  /** @returns {Promise<Engine>} */
  async function start() {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
      throw new Error("This browser cannot run the game. Open it in a recent Firefox, Chrome, Edge or Safari.");
    }
    // The data stands after the scripts, so that the first screen answers to a click while the rest is read.
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
    await new Promise((painted) => setTimeout(painted));
    const [wasm, bundle] = await Promise.all([unpack("conquest-engine"), unpack("conquest-world")]).catch((cause) => {
      throw new Error("This copy of the game is damaged. Download or export it again.", { cause });
    });
    const go = new Go();
    const { instance } = await WebAssembly.instantiate(wasm, go.importObject).catch((cause) => {
      throw new Error("The game's engine could not start here. Save the file and open it on its own.", { cause });
    });
    /** @type {WebAssembly.Memory} */ (instance.exports.mem).grow(HEAP_PAGES);
    return new Promise((ready, fail) => {
      window.conquestBoot = { bundle, ready, fail };
      const exited = (/** @type {unknown} */ cause) => fail(stopped(cause));
      go.run(instance).then(exited, exited);
    });
  }

  /**
   * @param {Engine["handle"]} handle
   * @param {string} request
   */
  function ask(handle, request) {
    let answer;
    try {
      answer = handle(request);
    } catch (cause) {
      throw stopped(cause);
    }
    if (typeof answer === "string") return answer;
    throw answer ?? stopped("the engine exited");
  }

  /**
   * Tabs share one storage, so they take turns. Where locks are missing or refused, as in a
   * sandboxed frame, play goes on without them.
   * @param {() => Promise<void>} work
   */
  async function inTurn(work) {
    let granted = false;
    try {
      return await navigator.locks.request("conquest", () => {
        granted = true;
        return work();
      });
    } catch (error) {
      if (granted) throw error;
      return work();
    }
  }

  /**
   * A hidden page paints nothing, and its timers may sleep while other tabs wait for their turn.
   * The second timer is for one that is hidden before its frame comes.
   */
  const painted = () =>
    new Promise((done) => {
      if (document.hidden) return done(undefined);
      requestAnimationFrame(() => setTimeout(done));
      setTimeout(done, 50);
    });

  /** Has the engine write the save that it owes. @param {Engine} engine */
  function settle(engine) {
    if (!engine.settle()) return;
    document.getElementById("app")?.dispatchEvent(new CustomEvent("host-request", { detail: { op: "redraw" } }));
  }

  const starting = start();
  // Each request reports a failed start.
  starting.then((engine) => addEventListener("pagehide", () => engine.settle())).catch(() => {});
  window.conquestSend = async (request) => {
    const engine = await starting;
    return new Promise((answered, failed) => {
      // The answer is shown before the save is written, and the turn lasts until both are done.
      inTurn(async () => {
        try {
          answered(ask(engine.handle, request));
        } catch (fault) {
          // A save may be owed all the same. Left for later, it would go over another tab's.
          failed(fault);
        }
        await painted();
        settle(engine);
      }).catch(failed);
    });
  };
})();
