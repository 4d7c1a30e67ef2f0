import { Button, closeIcon, formatDubaiDate, Icon, Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useRef, type ReactNode } from 'react';
import { MutedText } from '../../shared/layout/panel';
import { TextEntry, type Editing } from './delivery-controls';
import { listIn, type DeliveryTexts } from './delivery-texts';

const Adder = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,260px) auto',
  justifyContent: 'start',
  alignItems: 'start',
  gap: 8,
  '& button': { marginBlockStart: 29 },
});

export function HolidayList({ editing }: { editing: Editing }): ReactNode {
  const { texts, set } = editing;
  const days = listIn(texts.holidays);
  const picked = texts.new_holiday ?? '';
  const input = useRef<HTMLInputElement>(null);

  function change(next: string[], changes: DeliveryTexts = {}): void {
    set({ holidays: [...new Set(next)].sort().join(), ...changes });
    input.current?.focus();
  }
  const add = () => change(picked ? [...days, picked] : days, { new_holiday: '' });

  return (
    <Stack gap={10}>
      <Adder>
        <TextEntry
          editing={editing}
          ref={input}
          name="new_holiday"
          label="Holiday"
          type="date"
          max="9999-12-31"
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button variant="secondary" onClick={add}>
          Add
        </Button>
      </Adder>
      <Row gap={8} aria-live="polite">
        {days.map((day) => (
          <Button
            key={day}
            size="sm"
            variant="secondary"
            aria-label={`Remove ${formatDubaiDate(day)}`}
            onClick={() => change(days.filter((each) => each !== day))}
          >
            {formatDubaiDate(day)}
            <Icon path={closeIcon} size={14} />
          </Button>
        ))}
        {days.length === 0 && (
          <MutedText>No holidays yet. On one, nothing is delivered or collected.</MutedText>
        )}
      </Row>
    </Stack>
  );
}
