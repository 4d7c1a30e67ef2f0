/**
 * Scripts are held back for at most this long, in case the main picture is slow or the tab is not
 * painted.
 */
const MAX_WAIT_MS = 1500;

const STARTER = `{
  const held = document.currentScript.previousElementSibling.content;
  const start = () => document.head.append(held);
  const frame = () => new Promise(requestAnimationFrame);
  const pictures = [...document.querySelectorAll('img[fetchpriority=high]')];
  Promise.allSettled(pictures.map((picture) => picture.decode())).then(frame).then(frame).then(start);
  setTimeout(start, ${MAX_WAIT_MS});
  for (const intent of ['pointerdown', 'keydown']) addEventListener(intent, start, { once: true });
}`.replace(/\n\s*/g, '');

/**
 * Holds script tags back until the page's main pictures are on screen, or the shopper acts. Low
 * priority is not enough: on one slow line, scripts still take their share from the picture.
 */
export function afterFirstPaint(tags: string, nonce: string): string {
  return `<template>${tags}</template><script nonce="${nonce}">${STARTER}</script>`;
}
