import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';

/** A panel in the header outlives pages, so it closes itself when the shopper moves on. */
export function useCloseOnNavigation(close: () => void): void {
  const { key } = useLocation();
  const [openedAt] = useState(key);
  useEffect(() => {
    if (key !== openedAt) close();
  });
}
