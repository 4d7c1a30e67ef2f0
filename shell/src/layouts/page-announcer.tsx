import { VisuallyHidden } from '@afiya/shared-ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { MAIN_ID } from './main';

/** Does for a navigation what a page load would: reads out the title, and starts focus afresh. */
export function PageAnnouncer(): ReactNode {
  const { pathname } = useLocation();
  const announced = useRef(pathname);
  const [title, setTitle] = useState('');

  useEffect(() => {
    if (announced.current === pathname) return;
    announced.current = pathname;
    setTitle(document.title);
    const main = document.getElementById(MAIN_ID);
    // A control that is still on the page, such as a variant picker, keeps the focus.
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [pathname]);

  return <VisuallyHidden aria-live="polite">{title}</VisuallyHidden>;
}
