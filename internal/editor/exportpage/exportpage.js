// Fetches the file here, and not by a link, so that the wait and any refusal can be put in words.
(() => {
  let busy = false;
  let progress = "";

  /** @param {string} text */
  function tell(text) {
    progress = text;
    document.getElementById("exporting")?.replaceChildren(text);
  }

  /** @param {string} name */
  async function download(name) {
    tell("Making the file. The first time, this can take a minute or two.");
    const response = await fetch("/export", { method: "POST" });
    if (!response.ok) return tell(await response.text());
    const file = await response.blob();
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell(`${name} (${(file.size / 1e6).toFixed(1)} MB) is in your downloads.`);
  }

  document.addEventListener("editor:shown", () => busy && tell(progress));
  document.addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLElement) || target.id !== "export" || busy) return;
    busy = true;
    await download(target.dataset.name ?? "").catch(() => tell("The builder did not answer, so no file was made."));
    busy = false;
  });
})();
