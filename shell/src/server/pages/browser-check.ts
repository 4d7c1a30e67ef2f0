import type { Language } from '@afiya/platform/host';
import { msg } from '@afiya/shared-ui';
import { jsonForScript } from './escape';

const TOO_OLD = msg(
  'This browser is too old for the shop, so ordering may not work. Please update it, or use iOS 15.4, Chrome 108, Firefox 121 or later.',
);

const NO_COOKIES = msg(
  'Cookies are blocked in this browser. The shop needs them to keep your cart and sign you in, so please allow them for this site.',
);

/**
 * Warns a shopper whose browser is too old to buy with, by testing the two newest features that the
 * shop requires. It is ES5, so that such browsers can run it.
 */
export const browserCheck = ({ t }: Language): string =>
  `(function () {
  function say(label, text) {
    var bar = document.createElement('aside');
    bar.className = 'shell-bar shell-warning';
    bar.setAttribute('aria-label', label);
    bar.textContent = text;
    document.body.appendChild(bar);
  }
  var isNew = window.CSS && CSS.supports('selector(:has(a))') && CSS.supports('height', '1dvh');
  if (!isNew || !window.HTMLDialogElement || ![].at) say(${jsonForScript(t('Old browser'))}, ${jsonForScript(t(TOO_OLD))});
  var takesCookies;
  try {
    if (!document.cookie) document.cookie = 'afiya_probe=1;max-age=1';
    takesCookies = document.cookie;
    if (takesCookies === 'afiya_probe=1') document.cookie = 'afiya_probe=;max-age=0';
  } catch (refused) {}
  if (!takesCookies) say(${jsonForScript(t('Cookies'))}, ${jsonForScript(t(NO_COOKIES))});
})()`.replace(/\n\s*/g, '');
