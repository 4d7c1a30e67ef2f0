import { Button, ButtonLink, Drawer, Stack, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation, useNavigation } from 'react-router';
import type { Controls } from './listing-controls';
import { useCountAtPrice } from './use-count-at-price';

const Actions = styled.div({ display: 'grid', gridAutoFlow: 'column', gap: 12 });
const Body = styled.div({
  marginBlockStart: -21,
  '& fieldset': { maxBlockSize: 'none', fontSize: '1rem' },
  '& label': { minBlockSize: 44 },
});

interface Props {
  total: number;
  controls: Controls;
  /** Shown above the buttons. */
  notice: ReactNode;
  onClose: () => void;
  /** The filter form. */
  children: ReactNode;
}

const pricesIn = (body: HTMLElement | null): HTMLInputElement[] => [
  ...(body?.querySelectorAll<HTMLInputElement>('[type=number]') ?? []),
];

/** The minimum and maximum price in their URL form, if either has been typed and not applied. */
function typedIn(body: HTMLElement | null): string | null {
  const fields = pricesIn(body);
  return fields.some(({ value, defaultValue }) => value !== defaultValue)
    ? `${new URLSearchParams(fields.map(({ name, value }) => [name, value]))}`
    : null;
}

export function FilterDrawer({ total, controls, notice, onClose, children }: Props): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const { key } = useLocation();
  useEffect(() => setTyped(typedIn(body.current)), [key]);
  const atTypedPrice = useCountAtPrice(controls.query, typed);
  const isLoading = useNavigation().state !== 'idle';
  const count = isLoading ? undefined : typed === null ? total : atTypedPrice;

  function finish(): void {
    // A price that was typed but not applied is meant all the same.
    if (typed !== null)
      pricesIn(body.current)[0]?.form?.dispatchEvent(
        new Event('submit', { bubbles: true, cancelable: true }),
      );
    onClose();
  }

  return (
    <Drawer
      title={t('Filter')}
      onClose={onClose}
      footer={
        <Stack gap={12}>
          {notice}
          <Actions>
            {(controls.applied.length > 0 || typed !== null) && (
              <ButtonLink to={controls.clearAll} variant="secondary" size="lg" preventScrollReset>
                {t('Clear all')}
              </ButtonLink>
            )}
            <Button size="lg" onClick={finish}>
              {count === undefined
                ? t('Show products')
                : t('Show {count, plural, one {# product} other {# products}}', { count })}
            </Button>
          </Actions>
        </Stack>
      }
    >
      <Body ref={body} onInput={() => setTyped(typedIn(body.current))}>
        {children}
      </Body>
    </Drawer>
  );
}
