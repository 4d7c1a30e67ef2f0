import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { color, VisuallyHidden } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Fields } from '../../shared/forms/form';
import { INSET, Panel } from '../../shared/layout/panel';
import { ChoiceEntry, FREE_WHEN, TextEntry, type Editing } from './delivery-controls';

const RULES = { usual: 'As usual', own: 'Its own terms', none: 'No delivery' };

const Item = styled.div({
  display: 'grid',
  gap: 12,
  padding: `10px ${INSET}`,
  borderBlockStart: `1px solid ${color.line}`,
  '& > :first-of-type': {
    gridTemplateColumns: 'minmax(0,1fr) minmax(0,min(55%,260px))',
    alignItems: 'center',
  },
  '&[data-own]': { paddingBlockEnd: 16, background: color.ground },
});

export function EmirateRules({ editing }: { editing: Editing }): ReactNode {
  const { texts } = editing;
  return (
    <Panel title="Emirates" aside="A blank field is as usual" flush>
      {EMIRATES.map((emirate) => {
        const at = `emirates.${emirate}`;
        const isOwn = texts[at] === 'own';
        const labelled = (text: string) => (
          <>
            {text}
            <VisuallyHidden> in {emirate}</VisuallyHidden>
          </>
        );
        return (
          <Item key={emirate} data-own={isOwn || undefined}>
            <ChoiceEntry editing={editing} name={at} label={emirate} choices={RULES} />
            {isOwn && (
              <Fields least={130}>
                <TextEntry
                  editing={editing}
                  name={`${at}.fee`}
                  label={labelled('Fee')}
                  placeholder={texts.delivery_fee}
                  inputMode="decimal"
                />
                <ChoiceEntry
                  editing={editing}
                  name={`${at}.free`}
                  label={labelled('Free')}
                  choices={{ usual: 'As usual', ...FREE_WHEN }}
                />
                {texts[`${at}.free`] === 'from' && (
                  <TextEntry
                    editing={editing}
                    name={`${at}.free_from`}
                    label={labelled('Free from')}
                    inputMode="decimal"
                  />
                )}
                <TextEntry
                  editing={editing}
                  name={`${at}.days.min`}
                  label={labelled('Fewest days')}
                  placeholder={texts['days.min']}
                  inputMode="numeric"
                />
                <TextEntry
                  editing={editing}
                  name={`${at}.days.max`}
                  label={labelled('Most days')}
                  placeholder={texts['days.max']}
                  inputMode="numeric"
                />
              </Fields>
            )}
          </Item>
        );
      })}
    </Panel>
  );
}
