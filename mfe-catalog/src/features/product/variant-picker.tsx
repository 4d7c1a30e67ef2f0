import { Bdi, color, languageOfText, Row, Stack, t, Text, VisuallyHidden } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Chip } from '../../shared/layout/chip';
import { optionRows } from './option-rows';
import type { Choice } from './variant-choice';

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

/** Each variant has its own address, so the picker is made of links. */
export function VariantPicker({ optionName, choices, chosen }: Props): ReactNode {
  if (!chosen.value && choices.length === 1) return null;
  return optionRows(optionName, choices, chosen).map(({ name, current, values }, row) => (
    <Stack key={row} gap={10} role="group" aria-label={name}>
      <Text size="sm">
        <Bdi>{name}</Bdi>: <b {...languageOfText(current)}>{current}</b>
      </Text>
      {values.length > 1 && (
        <Row gap={8}>
          {values.map(([label, { id, path, soldOut }], place) => (
            <Option
              key={place}
              to={path}
              replace
              preventScrollReset
              {...languageOfText(label)}
              aria-current={id === chosen.id || undefined}
            >
              {soldOut ? <s>{label}</s> : label}
              {soldOut && <VisuallyHidden>{t(', out of stock')}</VisuallyHidden>}
            </Option>
          ))}
        </Row>
      )}
    </Stack>
  ));
}
