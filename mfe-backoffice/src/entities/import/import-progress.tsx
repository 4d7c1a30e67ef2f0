import { color, radius, Row, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { MutedText } from '../../shared/layout/panel';

const Bar = styled.progress({
  inlineSize: '100%',
  blockSize: 8,
  overflow: 'hidden',
  border: 0,
  borderRadius: radius.pill,
  background: color.sand,
  appearance: 'none',
  '&::-webkit-progress-bar': { background: color.sand },
  '&::-webkit-progress-value': { background: color.green, transition: 'width .4s' },
  '&::-moz-progress-bar': { background: color.green },
});

export function ImportProgress({ label, percent }: { label: string; percent: number }): ReactNode {
  return (
    <Stack gap={8}>
      <Row spread>
        <Text size="sm" role="status">
          {label}
        </Text>
        <MutedText>{Math.round(percent)}%</MutedText>
      </Row>
      <Bar aria-label={label} max={100} value={percent} />
    </Stack>
  );
}
