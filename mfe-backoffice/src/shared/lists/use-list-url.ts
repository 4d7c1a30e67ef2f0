import { useLocation } from 'react-router';

interface ListUrl {
  get(name: string): string;
  /** This list with other filters, from its first page unless one is named. */
  with(changes: Record<string, string>): string;
}

export function useListUrl(): ListUrl {
  const { pathname, search } = useLocation();
  return {
    get: (name) => new URLSearchParams(search).get(name) ?? '',
    with(changes) {
      const next = new URLSearchParams(search);
      for (const [name, value] of Object.entries({ page: '', ...changes })) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      return `${pathname}?${next}`.replace(/\?$/, '');
    },
  };
}
