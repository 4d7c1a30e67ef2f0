/** A history entry's state. React Router sets the index, and this file sets the mark. */
type Entry = { idx?: number; isCovered?: boolean } | null;

const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].pop();
const entry = (): Entry => history.state as Entry;

/**
 * Makes the Back button close an open dialog. While one is open, the page has two history entries:
 * its own, marked as covered, and a copy on top. Going back from the copy closes the dialog without
 * the router noticing. If the dialog is closed by hand the copy stays, since removing it would race
 * with the navigation that often follows, and Back later skips it. Call this before the router is
 * created, so that its listener runs first. Call the returned function after each navigation.
 */
export function closeDialogsOnBack(): () => void {
  const mark = (isCovered: boolean) => history.replaceState({ ...entry(), isCovered }, '');
  if (entry()?.isCovered) mark(false);
  let shown = { state: entry(), url: new URL(location.href) };
  let copy: Entry | undefined;
  let place = entry()?.idx;

  function cover(): void {
    if (!topDialog() || (copy !== undefined && copy?.idx === entry()?.idx)) return;
    copy = entry();
    place = copy?.idx;
    shown = { state: copy, url: new URL(location.href) };
    mark(true);
    history.pushState(copy, '');
  }

  addEventListener('popstate', (event) => {
    const from = place;
    place = entry()?.idx;
    copy = undefined;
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
