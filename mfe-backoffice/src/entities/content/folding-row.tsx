import { chevronDownIcon, Icon, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import type { FormState } from '../../shared/forms/use-form';

const Head = styled.div({
  display: 'flex',
  alignItems: 'center',
  gap: 4,
  '& > button': {
    display: 'flex',
    flex: 1,
    alignItems: 'center',
    gap: 8,
    minInlineSize: 0,
    minBlockSize: 44,
    padding: 0,
    border: 0,
    background: 'none',
    color: 'inherit',
    font: 'inherit',
    textAlign: 'start',
    cursor: 'pointer',
  },
  '& > button > svg': { flex: 'none' },
  '& > [aria-expanded=true] > svg': { rotate: '180deg' },
  '& > button > span': { display: 'grid', justifyItems: 'start', overflowWrap: 'anywhere' },
});

const Body = styled(Stack)({
  gridTemplateColumns: 'minmax(0,1fr)',
  paddingBlock: '12px 8px',
  '&[hidden]': { display: 'none' },
});

interface Props {
  name: string;
  /** Under the name. */
  note?: ReactNode;
  buttons: ReactNode;
  /** It opens when this becomes true: for a new row, or one with a refused field. */
  needsAttention: boolean;
  children(isOpen: boolean): ReactNode;
}

/** A closed row keeps its fields in the form, so that a refusal finds them. */
export function FoldingRow({ name, note, buttons, needsAttention, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(needsAttention);
  const [needed, setNeeded] = useState(needsAttention);
  if (needed !== needsAttention) {
    setNeeded(needsAttention);
    if (needsAttention) setOpen(true);
  }
  return (
    <li aria-label={name}>
      <Head>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon path={chevronDownIcon} size={18} />
          <span>
            <b>
              <bdi>{name}</bdi>
            </b>{' '}
            {note}
          </span>
        </button>
        {buttons}
      </Head>
      <Body hidden={!isOpen}>{children(isOpen)}</Body>
    </li>
  );
}

export const hasProblemAt = ({ problem }: FormState, prefix: string): boolean =>
  Object.keys(problem?.fields ?? {}).some((name) => name.startsWith(prefix));
