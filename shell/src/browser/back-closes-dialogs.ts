/** React Router numbers its entries. Ours is the mark. */
type Entry = { idx?: number; isCovered?: boolean } | null;

const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].pop();
const entry = (): Entry => history.state as Entry;

/**
 * While a dialog is open, the page has two entries in the history: its own, marked as covered, and a
 * twin on top. Back from the twin closes the dialog, unknown to the router. A twin outlives a dialog
 * that was closed by hand, since removing it would race with the navigation that often follows, and
 * Back then steps over it.
 *
 * Call this before the router is made, so as to hear first, and the result after each navigation.
 */
export function closeDialogsOnBack(): () => void {
  const mark = (isCovered: boolean) => history.replaceState({ ...entry(), isCovered }, '');
  if (entry()?.isCovered) mark(false);
  let shown = { state: entry(), url: new URL(location.href) };
  let twin: Entry | undefined;
  let place = entry()?.idx;

  function cover(): void {
    if (!topDialog() || (twin !== undefined && twin?.idx === entry()?.idx)) return;
    twin = entry();
    place = twin?.idx;
    shown = { state: twin, url: new URL(location.href) };
    mark(true);
    history.pushState(twin, '');
  }

  addEventListener('popstate', (event) => {
    const from = place;
    place = entry()?.idx;
    twin = undefined;
    if (!entry()?.isCovered) return;
    event.stopImmediatePropagation();
    if (place !== from) return history.forward();
    // Back is passing through a page that was never shown, since it would only redirect.
    if (place !== shown.state?.idx) return history.back();
    // The router may have replaced the twin's address meanwhile.
    history.replaceState(shown.state, '', shown.url);
    const dialog = topDialog();
    if (dialog) dialog.close();
    else history.back();
  });
  new MutationObserver(cover).observe(document.body, { subtree: true, attributeFilter: ['open'] });

  return () => {
    // A dialog stays open over a change of filters, and is about to close on any other page.
    const isSamePage = shown.url.pathname === location.pathname;
    shown = { state: entry(), url: new URL(location.href) };
    place = entry()?.idx;
    if (isSamePage) cover();
  };
}
