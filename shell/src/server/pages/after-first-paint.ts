import { ACTION_FIELD } from '@afiya/platform/host';

/**
 * Scripts are held back for at most this long, in case the main picture is slow or the tab is not
 * painted.
 */
const MAX_WAIT_MS = 1500;
/** A form that is on its way takes no second press for this long. */
const POSTING_MS = 8000;

/**
 * Holds script tags back until the page's main pictures are on screen, or the shopper acts. Low
 * priority is not enough: on one slow line, scripts still take their share from the picture. The
 * tags wait in a template, which comes just before the page's data and is the same for all shoppers.
 * A form that is posted before they have run gets the whole line to itself.
 */
export const START_AFTER_FIRST_PAINT = `{
  const { nonce, previousElementSibling: data } = document.currentScript;
  const held = data.previousElementSibling.content;
  for (const tag of held.children) tag.setAttribute('nonce', nonce);
  let isPosting;
  const start = () => isPosting || document.head.append(held);
  const frame = () => new Promise(requestAnimationFrame);
  const pictures = [...document.querySelectorAll('img[fetchpriority=high]')];
  Promise.allSettled(pictures.map((picture) => picture.decode())).then(frame).then(frame).then(start);
  setTimeout(start, ${MAX_WAIT_MS});
  for (const intent of ['pointerdown', 'keydown']) addEventListener(intent, start, { once: true });
  addEventListener('submit', ({ target: form, defaultPrevented }) => {
    if (defaultPrevented || !form.elements.${ACTION_FIELD}) return;
    isPosting = form.inert = true;
    stop();
    setTimeout(() => { isPosting = form.inert = false; start(); }, ${POSTING_MS});
  });
}`.replace(/\n\s*/g, '');
