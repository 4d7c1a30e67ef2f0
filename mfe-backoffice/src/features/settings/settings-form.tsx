import { updateSettings } from '@afiya/contracts/backoffice/settings';
import type { GoingLiveGap } from '@afiya/contracts/backoffice/today';
import { useHost } from '@afiya/platform';
import { color, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { Fields, Form } from '../../forms/form';
import { SaveBar } from '../../forms/save-bar';
import { readAmount, readCount } from '../../forms/typed-numbers';
import { useDone, useForm } from '../../forms/use-form';
import { Panel } from '../../frame/panel';
import { SETTING_GROUPS, SETTINGS, type Setting } from './setting-groups';

const Warning = styled.span({ color: color.saffronInk });

function valueOf({ key, kind }: Setting, typed = ''): string | number {
  if (kind === 'decimal') return readAmount(key, typed) ?? 0;
  if (kind === 'count') return readCount(key, typed) ?? 0;
  // These two are copied from documents, where they are printed in groups.
  const isDigits = key === 'tax_registration_number' || key === 'whatsapp_number';
  return isDigits ? typed.replace(/[\s-]/g, '') : typed.trim();
}

export function SettingsForm({
  values,
  gaps,
}: {
  values: Record<string, string>;
  gaps: GoingLiveGap[];
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [typed, setTyped] = useState<Record<string, string>>({});
  // Only these are sent, so a colleague's change to another setting stays.
  const changed = SETTINGS.filter(({ key }) => key in typed && typed[key] !== values[key]);

  function warningAt(key: string): ReactNode {
    const gap = gaps.find(({ id, required }) => id === key && required);
    return gap && <Warning>{`${gap.title}. ${gap.advice}`}</Warning>;
  }

  const form = useForm(async () => {
    const body = Object.fromEntries(
      changed.map((setting) => [setting.key, valueOf(setting, typed[setting.key])]),
    );
    if (changed.length > 0) await api.call(updateSettings, { body });
    await done('The settings are saved');
    setTyped({});
  });

  return (
    <Form state={form}>
      {SETTING_GROUPS.map(({ title, note, settings }) => (
        <Panel key={title} title={title} aside={note}>
          <Fields least={280}>
            {settings.map(({ key, label, hint, kind }) => (
              <TextField
                key={key}
                id={key}
                label={label}
                hint={warningAt(key) ?? hint}
                inputMode={kind === 'count' ? 'numeric' : kind}
                value={typed[key] ?? values[key] ?? ''}
                onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
                {...form.field(key)}
              />
            ))}
          </Fields>
        </Panel>
      ))}
      <SaveBar state={form} isDirty={changed.length > 0} />
    </Form>
  );
}
