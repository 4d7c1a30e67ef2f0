import type { LastCheck } from '@afiya/contracts/backoffice/moving';
import { Badge, formatAed, TextLink, type BadgeTone } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { formatCount, pluralise, shortMoment } from '../../shared/formatting';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, SplitRow } from '../../shared/lists/list';

type Checked = LastCheck['kinds'][0];

const inWords = ({ count, total }: Checked['in_files']): string =>
  [formatCount(count), total && formatAed(total.amount)].filter(Boolean).join(' · ');

const Kind = styled(SplitRow)({ '& b': { textTransform: 'capitalize' } });

function verdictOf({ in_files: files, in_shop: shop, skipped }: Checked): [string, BadgeTone] {
  if (skipped > 0) return [`${formatCount(skipped)} left out`, 'warning'];
  if (!shop || (shop.count === files.count && shop.total?.amount === files.total?.amount))
    return ['All in', 'success'];
  return shop.count > files.count ? ['More in the shop', 'info'] : ['They differ', 'warning'];
}

export function LastCheckPanels({
  check: { kinds, dead_ends: deadEnds },
}: {
  check: LastCheck;
}): ReactNode {
  return (
    <>
      <Panel title="Your files and your shop" flush>
        {kinds.length === 0 && (
          <Inset>
            <MutedText>Nothing has been imported yet.</MutedText>
          </Inset>
        )}
        <Rows>
          {kinds.map((checked) => {
            const [verdict, tone] = verdictOf(checked);
            return (
              <Kind key={checked.kind}>
                <Lines>
                  <b>{checked.kind}</b>
                  <p>In the files: {inWords(checked.in_files)}</p>
                  {checked.in_shop && <p>In the shop: {inWords(checked.in_shop)}</p>}
                  <MutedText>
                    {[...checked.file_names, shortMoment(checked.imported_at)]
                      .filter(Boolean)
                      .join(' · ')}
                  </MutedText>
                </Lines>
                <Badge tone={tone}>{verdict}</Badge>
              </Kind>
            );
          })}
        </Rows>
      </Panel>
      <Panel
        title="Old addresses that lead nowhere"
        aside={<TextLink to="/admin/storefront/redirects">Add redirects</TextLink>}
        flush
      >
        <Inset>
          <MutedText>
            {deadEnds.total === 0
              ? 'Every redirect, and every imported Shopify product, leads to a page.'
              : deadEnds.total > deadEnds.data.length
                ? `The first ${deadEnds.data.length} of ${formatCount(deadEnds.total)}`
                : pluralise(deadEnds.total, 'link')}
          </MutedText>
        </Inset>
        <Rows>
          {deadEnds.data.map(({ address, reason }) => (
            <Lines as="li" key={address}>
              <bdi>{address}</bdi>
              <MutedText dir="auto">{reason}</MutedText>
            </Lines>
          ))}
        </Rows>
      </Panel>
    </>
  );
}
