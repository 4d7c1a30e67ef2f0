import { removeDemo } from '@afiya/contracts/backoffice/demo';
import type { GoingLiveGap } from '@afiya/contracts/backoffice/today';
import { Button, ButtonLink, Notice, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { Panel, MutedText } from '../../shared/layout/panel';
import { Lines, Rows, SplitRow } from '../../shared/lists/list';
import { SETTINGS } from './setting-groups';

const isSetting = ({ id }: GoingLiveGap): boolean => SETTINGS.some(({ key }) => key === id);

function Remedy({ gap }: { gap: GoingLiveGap }): ReactNode {
  const { id, title } = gap;
  if (id === 'products') {
    return (
      <ButtonLink to="/admin/products/import" variant="secondary" size="sm">
        Import
      </ButtonLink>
    );
  }
  if (id === 'demo') {
    return (
      <ActionButton
        act={(api) => api.call(removeDemo)}
        done="The demo's products and codes are gone"
        ask={{
          title: 'Take the demo out?',
          text: "The demo's products and codes are deleted, even those that you have edited. Orders, settings and your own products stay.",
          confirm: 'Take it out',
          isDangerous: true,
        }}
      >
        Remove
      </ActionButton>
    );
  }
  return (
    isSetting(gap) && (
      <Button
        variant="secondary"
        size="sm"
        aria-label={`Fill in: ${title}`}
        onClick={() => document.getElementById(id)?.focus()}
      >
        Fill in
      </Button>
    )
  );
}

/** The missing details share a row, since the form below says what each is for. */
function gathered(gaps: GoingLiveGap[]): GoingLiveGap[] {
  const details = gaps.filter((gap) => gap.required && isSetting(gap));
  const [first] = details;
  if (!first || details.length === 1) return gaps;
  const title = `Complete ${details.length} of the shop's details`;
  const advice = 'Invoices and e-mail need them. Each is marked below.';
  return [{ ...first, title, advice }, ...gaps.filter((gap) => !details.includes(gap))];
}

export function GoingLive({ gaps }: { gaps: GoingLiveGap[] }): ReactNode {
  const needed = gaps.filter(({ required }) => required).length;
  if (gaps.length === 0)
    return <Notice tone="success">Nothing on the going-live list is left to do.</Notice>;
  return (
    <Panel title="Before you go live" aside={needed > 0 && `${needed} to do`} flush>
      <Rows>
        {gathered(gaps).map((gap) => (
          <SplitRow key={gap.id}>
            <Lines>
              <Text strong>
                {gap.title} {!gap.required && <MutedText>(your choice)</MutedText>}
              </Text>
              <MutedText>{gap.advice}</MutedText>
            </Lines>
            <Remedy gap={gap} />
          </SplitRow>
        ))}
      </Rows>
    </Panel>
  );
}
