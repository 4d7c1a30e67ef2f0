import {
  MANIFEST_FIELDS,
  type ManifestColumn,
  type ManifestField,
} from '@afiya/contracts/backoffice/courier-fields';
import { closeIcon, IconButton, RadioGroup, SelectField, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import type { FormState } from '../../shared/forms/use-form';
import { MoveButtons } from '../../shared/lists/move-buttons';
import { moved } from '../../shared/lists/moves';

const Columns = styled.ol({
  display: 'grid',
  gap: 10,
  padding: 0,
  listStyle: 'none',
  '& > li': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr) auto',
    alignItems: 'end',
    gap: 4,
  },
});

export function ManifestColumns({
  columns,
  onChange,
  form,
}: {
  columns: ManifestColumn[];
  onChange(columns: ManifestColumn[]): void;
  form: FormState;
}): ReactNode {
  const unused = Object.entries(MANIFEST_FIELDS).filter(
    ([field]) => !columns.some((column) => column.field === field),
  );
  return (
    <RadioGroup legend="The columns of its manifest, with your headings">
      <Columns>
        {columns.map((column, at) => {
          const name = MANIFEST_FIELDS[column.field];
          return (
            <li key={column.field}>
              <TextField
                label={name}
                maxLength={60}
                value={column.heading}
                onChange={({ target }) =>
                  onChange(
                    columns.map((each) =>
                      each === column ? { ...column, heading: target.value } : each,
                    ),
                  )
                }
                {...form.field(`columns.${at}.heading`)}
              />
              <MoveButtons
                name={name}
                isFirst={at === 0}
                isLast={at === columns.length - 1}
                onMove={(to) => onChange(moved(columns, at, to))}
              >
                <IconButton
                  type="button"
                  icon={closeIcon}
                  label={`Remove ${name}`}
                  onClick={() => onChange(columns.filter((each) => each !== column))}
                />
              </MoveButtons>
            </li>
          );
        })}
      </Columns>
      {unused.length > 0 && (
        <SelectField
          label="Add a column"
          value=""
          onChange={({ target }) => {
            const field = target.value as ManifestField;
            if (field) onChange([...columns, { field, heading: MANIFEST_FIELDS[field] }]);
          }}
        >
          <option value="">Choose…</option>
          {unused.map(([field, name]) => (
            <option key={field} value={field}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </RadioGroup>
  );
}
