// Show one game at a time.
const interactive = { play: new Match(), table: new TableWalk() };

const games = data.games.map((solved) => solved && new Game(solved));

function showGame(index) {
  for (const part of document.querySelectorAll("[data-game]")) part.hidden = Number(part.dataset.game) !== index;
  const game = games[index];
  for (const [id, panel] of Object.entries(interactive)) {
    byId(id).hidden = !game;
    if (game) panel.show(game);
  }
}

/** The part of a panel that is on the screen, out of as much as could be. */
function seen(panel) {
  const { top, bottom, height } = panel.getBoundingClientRect();
  return height && Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
}

// Keys go to the panel in view. Where both are, the one that has the focus keeps them.
onKey(document, (event) => {
  const scroller = event.target.closest(".scroller[tabindex]");
  if (event.shiftKey || (scroller && seen(scroller))) return;
  const claim = (id) => seen(byId(id)) * (byId(id).contains(event.target) ? 2 : 1);
  const inView = Object.keys(interactive).filter(claim).sort((one, other) => claim(other) - claim(one));
  // H and U are the game's alone, but an arrow that the first panel leaves is the browser's.
  const asked = event.key.startsWith("Arrow") ? inView.slice(0, 1) : inView;
  return asked.map((id) => interactive[id].actionFor(event)).find(Boolean);
});

byId("game")?.addEventListener("change", (event) => showGame(event.target.selectedIndex));
showGame(0);
