import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { isReference } from '../../entities/order/reference-list';
import { orderPath } from '../../shared/layout/admin-sections';

/** A scanner types far faster than this, and so does a person reading a number out. */
const PAUSE_MS = 3000;

/** Opens the order whose slip is scanned, or whose number is typed, while no field has the focus. */
export function useScanner(): void {
  const navigate = useNavigate();
  useEffect(() => {
    let [typed, lastAt] = ['', 0];
    function onKeyDown(event: KeyboardEvent): void {
      if ((event.target as Element).closest?.('input,textarea,select,[contenteditable],dialog'))
        return;
      if (event.timeStamp - lastAt > PAUSE_MS) typed = '';
      lastAt = event.timeStamp;
      if (event.key.length === 1) typed += event.key;
      if (event.key !== 'Enter') return;
      if (isReference(typed)) {
        // Or the scanner's Enter would press whichever button has the focus.
        event.preventDefault();
        void navigate(orderPath(typed.toUpperCase()));
      }
      typed = '';
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [navigate]);
}
