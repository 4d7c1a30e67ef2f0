import { rollBackRemote, type RemoteState } from '@afiya/contracts/releases/endpoints';
import { Badge, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { Panel, MutedText } from '../../shared/layout/panel';
import { pluralise, formatCount, shortMoment } from '../../shared/formatting';
import { Lines, Rows, WrappingRow } from '../../shared/lists/list';
import { BrowserReport } from './browser-report';
import type { ReleaseReport } from './load-reports';

const PARTS: Record<string, string> = {
  catalog: 'Home, products and search',
  'cart-checkout': 'Cart, checkout and subscriptions',
  account: 'Sign-in, accounts and tracking',
  backoffice: 'These screens',
};

function ErrorRate({
  of: { views, server_errors, browser_errors },
}: {
  of: RemoteState['releases'][0];
}): ReactNode {
  if (views === 0) return <Text tone="muted">No page views yet</Text>;
  const rate = server_errors / views;
  const percent = rate > 0 && rate < 0.001 ? 'Under 0.1' : Number((rate * 100).toFixed(1));
  return (
    <Text tone={rate >= 0.01 ? 'danger' : undefined}>
      {percent}% errors in {pluralise(views, 'page view')}
      {browser_errors > 0 && `, and ${formatCount(browser_errors)} reported by browsers`}
    </Text>
  );
}

export function RemotePanel({
  state: { remote, live, canary, earlier, releases },
  reports,
}: {
  state: RemoteState;
  reports: readonly ReleaseReport[];
}): ReactNode {
  // A rollback takes the first of these away.
  const serving = [
    { id: canary?.release, label: `Trial with ${canary?.percent}% of shoppers`, tone: 'warning' },
    { id: live, label: 'Live', tone: 'success' },
    { id: earlier, label: 'Before', tone: 'neutral' },
  ] as const;
  const [taken, next] = canary ? [canary.release, live] : [live, earlier];
  const title = PARTS[remote] ?? remote;

  return (
    <Panel title={title} aside={live ? remote : `${remote}: nothing is live`} flush>
      <Rows>
        {serving.map(({ id, label, tone }) => {
          const release = releases.find((each) => each.release === id);
          if (!release) return null;
          const report = reports.find((each) => each.release === id);
          return (
            <WrappingRow key={label}>
              <Lines>
                <Row gap={8}>
                  <code>{id}</code>
                  <Badge tone={tone}>{label}</Badge>
                </Row>
                <ErrorRate of={release} />
                <MutedText>
                  Published {shortMoment(release.published_at)} by {release.published_by}
                </MutedText>
              </Lines>
              {id === taken && (next || release.published_by !== 'installation') && (
                <Row>
                  <ActionButton
                    variant="danger"
                    aria-label={`Roll back ${remote}`}
                    act={(api) => api.call(rollBackRemote, { params: { remote }, body: {} })}
                    done={`${remote} is rolled back. Pages follow as they are next loaded`}
                    ask={{
                      title: `Roll back ${remote}?`,
                      text: `${next ? `Everyone gets ${next} again` : 'Its pages leave the shop'}, within seconds. Orders and products do not change. Only its team can put ${id} back.`,
                      confirm: 'Roll back',
                      isDangerous: true,
                    }}
                  >
                    Roll back
                  </ActionButton>
                </Row>
              )}
              {report && <BrowserReport remote={remote} of={report} />}
            </WrappingRow>
          );
        })}
      </Rows>
    </Panel>
  );
}
