// The first module of a development shell. React must find this hook when it loads, and every
// remote must register its components with this one runtime.
import runtime from 'react-refresh/runtime';

runtime.injectIntoGlobalHook(window);

// One connection for the tab, since a browser allows few to one host.
const changes = new EventSource('/releases/dev/changes');
let server;
changes.addEventListener('hello', ({ data }) => {
  if ((server ??= data) !== data) location.reload();
});

window.afiyaDev = { runtime, changes };
