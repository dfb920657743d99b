// Once a monster has its line and its box, the menu is free for the next.
document.addEventListener("editor:shown", () => {
  const menu = document.querySelector(".balance select[name=monster]");
  if (menu instanceof HTMLSelectElement) menu.value = "";
});
