import {
  color,
  controlStyles,
  fontSize,
  gutter,
  Icon,
  media,
  radius,
  searchIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useListUrl } from './use-list-url';

const TYPING_PAUSE_MS = 300;

export const Chips = styled.nav({
  display: 'flex',
  gap: 6,
  margin: `-4px calc(-1 * ${gutter})`,
  padding: `4px ${gutter}`,
  overflowX: 'auto',
  scrollbarWidth: 'none',
  [media.tablet]: { flexWrap: 'wrap' },
  '& a': {
    display: 'grid',
    flex: 'none',
    placeItems: 'center',
    minBlockSize: 38,
    padding: '0 14px',
    borderRadius: radius.pill,
    background: color.sand,
    fontSize: fontSize.sm,
    textDecoration: 'none',
  },
  '& a:hover': { background: color.line },
  '& a[aria-current]': { background: color.green, color: color.surface },
});

/** `of` maps the parameter's values to their labels. The first is the one that the URL leaves out. */
export function Views({
  name = 'view',
  label = 'Show',
  of,
}: {
  name?: string;
  label?: string;
  of: Record<string, string>;
}): ReactNode {
  const url = useListUrl();
  const current = Object.hasOwn(of, url.get(name)) ? url.get(name) : '';
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const chosen = ref.current?.querySelector<HTMLElement>('[aria-current]');
    if (ref.current && chosen) ref.current.scrollLeft = chosen.offsetLeft - 120;
  }, [current]);
  return (
    <Chips ref={ref} aria-label={label}>
      {Object.entries(of).map(([value, label]) => (
        <Link
          key={value}
          to={url.with({ [name]: value })}
          aria-current={value === current || undefined}
          preventScrollReset
        >
          {label}
        </Link>
      ))}
    </Chips>
  );
}

const Box = styled.form({
  position: 'relative',
  maxInlineSize: 520,
  '& svg': { position: 'absolute', insetBlockStart: 12, insetInlineStart: 14, color: color.muted },
  '& input': {
    ...controlStyles,
    minBlockSize: 44,
    paddingBlock: 8,
    paddingInlineStart: 44,
    borderRadius: radius.pill,
  },
});

export function Search({ label }: { label: string }): ReactNode {
  const url = useListUrl();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  const q = url.get('q');

  // Follow the URL when Back or a link changes it, but never overwrite what is being typed.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = q;
  }, [q]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function search(after: number): void {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      const to = url.with({ q: input.current?.value.trim() ?? '' });
      void navigate(to, { replace: true, preventScrollReset: true });
    }, after);
  }

  return (
    <Box
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        search(0);
      }}
    >
      <Icon path={searchIcon} />
      <input
        ref={input}
        type="search"
        name="q"
        dir="auto"
        autoComplete="off"
        aria-label={label}
        placeholder={label}
        defaultValue={q}
        onChange={() => search(TYPING_PAUSE_MS)}
      />
    </Box>
  );
}
