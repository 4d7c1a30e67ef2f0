import { useEffect, useState } from 'react';

/**
 * An element that stays above everything and can be used. A modal dialog makes the rest of the page
 * inert, so the element moves into whichever dialog is open: into its place for toasts, if it has one.
 */
export function useTopLayer(): HTMLElement | null {
  const [layer, setLayer] = useState<HTMLElement | null>(null);

  useEffect(() => {
    const element = document.createElement('div');
    element.setAttribute('popover', 'manual');
    const place = (): void => {
      const dialog = [...document.querySelectorAll('dialog[open]')].pop();
      const ownPlace = dialog?.querySelector(':scope > [data-toasts]');
      const parent = ownPlace ?? dialog ?? document.body;
      if (element.parentNode === parent) return;
      parent.append(element);
      element.style.cssText = ownPlace
        ? 'display:contents'
        : 'all:unset;position:fixed;z-index:1000';
      if (!ownPlace) element.showPopover?.();
    };
    const observer = new MutationObserver(place);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    place();
    setLayer(element);
    return () => {
      observer.disconnect();
      element.remove();
    };
  }, []);

  return layer;
}
