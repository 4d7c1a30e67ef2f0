import {
  COURIER_SHEET_MEGABYTES,
  COURIER_SHEET_PATH,
} from '@afiya/contracts/backoffice/courier-fields';
import type { Courier } from '@afiya/contracts/backoffice/couriers';
import { SelectField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { SheetPanel } from '../../entities/sheet/sheet-panel';
import { useSheet } from '../../entities/sheet/use-sheet';
import { pluralise } from '../../shared/formatting';

export function CourierSheetPanel({ couriers }: { couriers: Courier[] }): ReactNode {
  const [courier, setCourier] = useState('');
  const sheet = useSheet(COURIER_SHEET_PATH, COURIER_SHEET_MEGABYTES);
  const { reading } = sheet;
  return (
    <SheetPanel
      title="Import a courier's sheet"
      aside="Tracking numbers and outcomes"
      sheet={sheet}
      hint="two of: order number, tracking number, status"
      query={{ courier }}
      sayChanged={(count, isApplied) =>
        `${pluralise(count, 'order')} ${isApplied ? 'changed' : 'will change'}`
      }
      confirm="Import"
    >
      <SelectField
        label="From"
        value={courier}
        disabled={sheet.isBusy}
        onChange={({ target: { value } }) => {
          setCourier(value);
          if (reading && !reading.isApplied) sheet.preview(reading.file, { courier: value });
        }}
      >
        <option value="">The courier that each order has</option>
        {couriers.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
    </SheetPanel>
  );
}
