import { color, Row, Stack, Text, VisuallyHidden } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Chip } from '../../page-parts/chip';
import type { Choice } from './choice';

const Option = styled(Chip)({
  minBlockSize: 44,
  '&:not([aria-current])': { borderColor: color.edge },
  '&:has(s)': { borderStyle: 'dashed' },
});

interface Props {
  optionName: string;
  choices: Choice[];
  chosen: Choice;
}

/** Each variant has its own address, so the picker is a row of links. */
export function VariantPicker({ optionName, choices, chosen }: Props): ReactNode {
  if (!chosen.value && choices.length === 1) return null;
  const name = optionName || 'Option';
  return (
    <Stack gap={10} role="group" aria-label={name}>
      <Text size="sm">
        <bdi>{name}</bdi>: <b dir="auto">{chosen.value}</b>
      </Text>
      {choices.length > 1 && (
        <Row gap={8}>
          {choices.map(({ id, path, value, soldOut }, place) => (
            <Option
              key={id}
              to={path}
              replace
              preventScrollReset
              dir="auto"
              aria-current={id === chosen.id || undefined}
            >
              {soldOut ? <s>{value || place + 1}</s> : value || place + 1}
              {soldOut && <VisuallyHidden>, out of stock</VisuallyHidden>}
            </Option>
          ))}
        </Row>
      )}
    </Stack>
  );
}
