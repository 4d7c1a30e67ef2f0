// A federation runtime plugin, because that is the one way to run code in a remote's entry.
/* global CONTAINER_NAME, __webpack_hash__ */
async function update() {
  const hot = import.meta.webpackHot;
  if (hot.status() !== 'idle') return;
  try {
    if (!(await hot.check(true))) throw new Error('This tab has missed too many changes');
    window.afiyaDev.runtime.performReactRefresh();
  } catch {
    // A module that is no component has changed. The shell needs a moment to load the new build.
    setTimeout(() => location.reload(), 900);
  }
}

export default function hotUpdates() {
  window.afiyaDev.changes.addEventListener('built', ({ data }) => {
    const { container, hash, problems } = JSON.parse(data);
    if (container !== CONTAINER_NAME) return;
    if (problems) console.error(problems);
    else if (hash !== __webpack_hash__) void update();
  });
  return { name: 'hot-updates' };
}
