import { color, fontSize, media } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const List = styled.dl({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: 24,
  paddingBlock: 24,
  borderBlock: `1px solid ${color.line}`,
  [media.tablet]: { gridTemplateColumns: 'repeat(2,minmax(0,1fr))' },
  dt: { marginBlockEnd: 2, color: color.muted, fontSize: fontSize.sm },
  'dd:first-of-type': { fontWeight: 500 },
  a: { display: 'inline-block', color: color.green },
});

/** Lines by their label. A label without any is left out. */
export function FactList({ facts }: { facts: Record<string, ReactNode[]> }): ReactNode {
  return (
    <List>
      {Object.entries(facts).map(
        ([label, lines]) =>
          lines.some(Boolean) && (
            <div key={label}>
              <dt>{label}</dt>
              {lines.filter(Boolean).map((line, index) => (
                <dd key={index}>
                  <bdi>{line}</bdi>
                </dd>
              ))}
            </div>
          ),
      )}
    </List>
  );
}
