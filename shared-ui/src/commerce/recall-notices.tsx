import type { ReactNode } from 'react';
import { Notice } from '../feedback/notice';
import { Stack } from '../layout/stack';

export interface RecallNoticesProps {
  /** An order's `recalls`. */
  recalls?: readonly { title: string; paragraphs: readonly string[] }[];
}

export function RecallNotices({ recalls }: RecallNoticesProps): ReactNode {
  return recalls?.map(({ title, paragraphs }) => (
    <Notice key={paragraphs[0]} tone="danger">
      <Stack gap={8}>
        <b>{title}</b>
        {paragraphs.map((text) => (
          <p key={text} dir="auto">
            {text}
          </p>
        ))}
      </Stack>
    </Notice>
  ));
}
