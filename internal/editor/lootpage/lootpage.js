// The table's buttons. The frame redraws the page, from its address, as the form is filled in.
{
  const form = /** @type {HTMLFormElement | null} */ (document.getElementById("loot-table"));
  const fields = () =>
    new URLSearchParams([...new FormData(form ?? undefined)].map(([name, text]) => [name, `${text}`]));

  form?.addEventListener("click", (event) => {
    const verb = event.target instanceof HTMLElement && event.target.dataset.do;
    if (!verb) return;
    history.replaceState(null, "", `?${fields()}&do=${encodeURIComponent(verb)}`);
    editor.refresh();
  });

  form?.addEventListener("submit", async () => {
    try {
      const body = fields();
      const outcome = await (await fetch("/loot", { method: "POST", body })).json();
      // A saved draft would come back after an undo. One that has been typed on since is kept.
      if (outcome.saved && location.search === `?${body}`) history.replaceState(null, "", "/loot");
      await editor.refresh();
      editor.say(outcome.said);
    } catch {
      editor.say("The builder did not answer, so the table may not have been saved.");
    }
  });

  document.addEventListener("editor:shown", () => {
    // A menu that has been used no longer follows its markup.
    for (const option of form?.querySelectorAll("option") ?? []) if (option.defaultSelected) option.selected = true;
    if (document.activeElement === document.body) form?.focus({ preventScroll: true });
  });
}
