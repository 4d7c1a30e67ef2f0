import { Button, ButtonLink, Drawer } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useRef, type ReactNode } from 'react';
import { countOf } from '../../page-parts/count-of';

const Actions = styled.div({ display: 'grid', gridAutoFlow: 'column', gap: 12 });
const Body = styled.div({
  marginBlockStart: -21,
  '& fieldset': { maxBlockSize: 'none', fontSize: '1rem' },
  '& label': { minBlockSize: 44 },
});

interface Props {
  total: number;
  /** The address without filters, when there are any. */
  clearAll: string | null;
  onClose: () => void;
  /** The filter form. */
  children: ReactNode;
}

export function FilterDrawer({ total, clearAll, onClose, children }: Props): ReactNode {
  const body = useRef<HTMLDivElement>(null);

  function finish(): void {
    // A price that was typed but not applied is meant all the same.
    const prices = body.current?.querySelectorAll<HTMLInputElement>('[type=number]') ?? [];
    [...prices]
      .find(({ value, defaultValue }) => value !== defaultValue)
      ?.form?.dispatchEvent(new Event('submit', { bubbles: true, cancelable: true }));
    onClose();
  }

  return (
    <Drawer
      title="Filter"
      onClose={onClose}
      footer={
        <Actions>
          {clearAll && (
            <ButtonLink to={clearAll} variant="secondary" size="lg" preventScrollReset>
              Clear all
            </ButtonLink>
          )}
          <Button size="lg" onClick={finish}>
            Show {countOf(total, 'product')}
          </Button>
        </Actions>
      }
    >
      <Body ref={body}>{children}</Body>
    </Drawer>
  );
}
