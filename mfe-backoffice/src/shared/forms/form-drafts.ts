import { sessionSlice, signedOut } from '@afiya/contracts/shell/session';
import { useBusEvent, useCustomer, useHost } from '@afiya/platform';
import { withStorage } from '@afiya/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router';

const PREFIX = 'unsaved-work ';
const KEPT_FOR_MS = 24 * 3_600_000;

interface Stored {
  until: number;
  work: unknown;
}

/** Functions that read the current screen's unsaved input, by storage key. */
const draftReaders = new Map<string, () => unknown>();

// Local storage, since a sign-in link opens in a tab of its own.
const read = (key: string): Stored | null | undefined =>
  withStorage(() => JSON.parse(localStorage.getItem(key) ?? 'null') as Stored | null);

const remove = (key: string): void => withStorage(() => localStorage.removeItem(key));

const storedKeys = (): string[] =>
  (withStorage(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));

function write(key: string): void {
  const work = draftReaders.get(key)?.();
  if (work === undefined) return remove(key);
  const stored: Stored = { until: Date.now() + KEPT_FOR_MS, work };
  withStorage(() => localStorage.setItem(key, JSON.stringify(stored)));
}

/** Stores the screen's unsaved work, for the next time that this person opens the screen. */
export function saveDrafts(): void {
  for (const key of storedKeys()) if ((read(key)?.until ?? 0) < Date.now()) remove(key);
  for (const key of draftReaders.keys()) write(key);
}

export function clearDraft(): void {
  for (const key of draftReaders.keys()) remove(key);
}

/** For somebody who signs out, and may be leaving the device to others. */
export function clearAllDrafts(): void {
  storedKeys().forEach(remove);
}

/**
 * Preserves one part of a screen's unsaved input through a sign-in, or through a reload after a
 * save that got no response. `current` returns it as plain data, or undefined when nothing is
 * unsaved.
 */
export function useStoredDraft<Work>(
  name: string,
  current: () => Work | undefined,
  restore: (work: Work) => void,
): void {
  const { store } = useHost();
  const [staffId] = useState(useCustomer()?.id);
  const key = `${PREFIX}${staffId} ${useLocation().pathname} ${name}`;
  const onAsked = useEffectEvent(current);
  const onFound = useEffectEvent(restore);

  useBusEvent(signedOut, () => write(key));

  useEffect(() => {
    const stored = read(key);
    remove(key);
    if (stored && stored.until > Date.now()) onFound(stored.work as Work);
    draftReaders.set(key, () => onAsked());
    const onLeaving = (): void => void (read(key) && write(key));
    addEventListener('pagehide', onLeaving);
    return () => {
      removeEventListener('pagehide', onLeaving);
      draftReaders.delete(key);
      // While the session is valid, a form unmounts only because it was closed or left on purpose.
      if (store.read(sessionSlice).customer?.id === staffId) remove(key);
    };
  }, [key, staffId, store]);
}

/** Whether a form's dialog is open. One that a sign-in interrupted opens again. */
export function useDialog(name: string): [boolean, (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(false);
  useStoredDraft<boolean>(`dialog ${name}`, () => isOpen || undefined, setOpen);
  return [
    isOpen,
    (next) => {
      if (!next) clearDraft();
      setOpen(next);
    },
  ];
}
