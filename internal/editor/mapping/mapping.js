// Passes what the author does on the chart to the server, and what the server draws to the chart.
{
  const chart = /** @type {ConquestChart} */ (document.querySelector("conquest-chart"));
  /** The version of the folder whose land the chart has been asked to show. @type {string | undefined} */
  let surveyed;

  const draw = async () => {
    chart.marks = JSON.parse(document.getElementById("map-chart")?.dataset.marks ?? "{}");
    if (document.activeElement === document.body) document.getElementById("map-panel")?.focus({ preventScroll: true });
    const { version } = editor.root.dataset;
    if (version === surveyed) return;
    surveyed = version;
    const base = await (await fetch("/map/base")).json();
    if (version !== surveyed) return;
    const [isFirst, { marks }] = [!chart.base, chart];
    if (isFirst) chart.marks = undefined;
    chart.base = base;
    chart.marks = marks;
  };

  /** @param {string} address */
  const go = (address) => {
    history.replaceState(null, "", address);
    return editor.refresh();
  };

  /** @param {string} address @param {Record<string, unknown>} fields */
  const change = async (address, fields) => {
    const body = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
    try {
      const outcome = await (await fetch(address, { method: "POST", body })).json();
      await go(outcome.go ?? location.href);
      editor.say(outcome.said);
    } catch {
      editor.say("The builder did not answer, so that may not have been saved.");
    }
  };

  // A restarted server may use a version again.
  document.addEventListener("editor:changed", () => {
    surveyed = undefined;
  });
  document.addEventListener("editor:shown", draw);
  chart.addEventListener("chart-pick", ({ detail }) => go(`/map?r=${detail.r}&c=${detail.c}`));
  chart.addEventListener("chart-drop", ({ detail: { from, to } }) =>
    change("/map/move", { fromR: from.r, fromC: from.c, ...to }),
  );
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
    event.preventDefault();
    change(form.action, Object.fromEntries(new FormData(form)));
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(".map-found a");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    go(link.href);
  });
  draw();
}
