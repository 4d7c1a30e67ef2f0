import { Button, color, fontSize, radius, Stack, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useRef, useState, type ReactNode } from 'react';
import { MutedText } from '../layout/panel';
import { Lines, SplitRow } from '../lists/list';
import { useQuote } from '../use-quote';

const Found = styled.ul({
  padding: '0 12px',
  borderRadius: radius.md,
  background: color.ground,
  listStyle: 'none',
  fontSize: fontSize.sm,
  '& > li': { paddingBlock: 8 },
  '& > li + li': { borderBlockStart: `1px solid ${color.line}` },
});

export interface Finding {
  key: string | number;
  name: string;
  detail: string;
  /** Absent if it cannot be chosen. */
  choose?(): void;
}

interface Props {
  label: string;
  placeholder: string;
  verb: string;
  find(q: string, signal: AbortSignal): Promise<Finding[]>;
}

/** A search field whose findings can be chosen. Choosing one empties it for the next. */
export function Finder({ label, placeholder, verb, find }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const { answer: found, refusal, isStale } = useQuote(typed.trim() || null, find);
  const status = isStale
    ? 'Searching…'
    : (refusal ?? (found?.length === 0 ? 'Nothing matches.' : ''));
  return (
    <Stack gap={6}>
      <TextField
        ref={input}
        label={label}
        type="search"
        dir="auto"
        placeholder={placeholder}
        maxLength={100}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <MutedText role="status">{status}</MutedText>
      {found && found.length > 0 && (
        <Found aria-label="Found">
          {found.map(({ key, name, detail, choose }) => (
            <SplitRow key={key}>
              <Lines>
                <bdi>{name}</bdi>
                <MutedText>{detail}</MutedText>
              </Lines>
              <Button
                type="button"
                variant="secondary"
                size="sm"
                aria-label={`${verb} ${name}`}
                disabled={!choose}
                onClick={() => {
                  choose?.();
                  setTyped('');
                  input.current?.focus({ preventScroll: true });
                }}
              >
                {verb}
              </Button>
            </SplitRow>
          ))}
        </Found>
      )}
    </Stack>
  );
}
