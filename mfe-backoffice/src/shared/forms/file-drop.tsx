import { color, fontSize, Icon, radius, Spinner } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { uploadIcon } from '../icons';
import { MutedText } from '../layout/panel';

/** The input itself covers it unseen, so the browser handles clicks, keys and dropped files. */
const Root = styled.label({
  position: 'relative',
  display: 'grid',
  justifyItems: 'center',
  gap: 4,
  padding: '24px 16px',
  border: `1px dashed ${color.edge}`,
  borderRadius: radius.md,
  background: color.ground,
  color: color.green,
  fontSize: fontSize.sm,
  textAlign: 'center',
  '&:hover': { background: color.greenSoft },
  '&:has(:focus-visible)': { outline: `2px solid ${color.green}`, outlineOffset: 2 },
  '& input': { position: 'absolute', inset: 0, inlineSize: '100%', opacity: 0, cursor: 'pointer' },
});

interface Props {
  label: string;
  hint: string;
  accept: string;
  multiple?: boolean;
  busy?: boolean;
  onChoose(files: File[]): void;
}

export function FileDrop({ label, hint, busy, onChoose, ...input }: Props): ReactNode {
  return (
    <Root>
      {busy ? <Spinner /> : <Icon path={uploadIcon} size={24} />}
      <b>{label}</b> <MutedText>{hint}</MutedText>
      <input
        type="file"
        {...input}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // So that the same file, mended, can be chosen again.
          target.value = '';
        }}
      />
    </Root>
  );
}
