import { updateSettings } from '@afiya/contracts/backoffice/settings';
import type { GoingLiveGap } from '@afiya/contracts/backoffice/today';
import { useHost } from '@afiya/platform';
import { color, SelectField, Stack, Text, TextField, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { IN_ARABIC } from '../../shared/arabic';
import { Fields, Form } from '../../shared/forms/form';
import { SaveBar } from '../../shared/forms/save-bar';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Panel } from '../../shared/layout/panel';
import { ArabicSwitch } from './arabic-switch';
import { SETTING_GROUPS, SETTINGS, type Setting } from './setting-groups';
import {
  choiceName,
  FREE_CHOICES,
  isChanged,
  textsOf,
  valuesOf,
  type Texts,
} from './setting-values';

const Warning = styled.span({ color: color.saffronInk });

const KEYBOARDS = {
  amount: 'decimal',
  percent: 'decimal',
  count: 'numeric',
  email: 'email',
  tel: 'tel',
  url: 'url',
} as const;

export function SettingsForm({ values, gaps }: { values: Texts; gaps: GoingLiveGap[] }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [typed, setTyped] = useState<Texts>({});
  const stored = textsOf(SETTINGS, values);
  const texts = { ...stored, ...typed };
  // Only these are sent, so a colleague's change to another setting stays.
  const changed = SETTINGS.filter((setting) => isChanged(setting, texts, stored));

  const form = useForm(async () => {
    const body = changed.reduce((all, setting) => ({ ...all, ...valuesOf(setting, texts) }), {});
    if (changed.length > 0) await api.call(updateSettings, { body });
    await done('The settings are saved');
    setTyped({});
  });

  const wired = (name: string) => ({
    id: name,
    value: texts[name] ?? '',
    onChange: ({ target: { value } }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      setTyped((before) => ({ ...before, [name]: value })),
    ...form.field(name),
  });

  function fieldOf({ key, label, hint, kind, neverKey }: Setting): ReactNode {
    if (kind === 'languages') {
      const onChange = (languages: string) => setTyped((before) => ({ ...before, languages }));
      return (
        <ArabicSwitch
          key={key}
          label={label}
          value={texts[key]}
          onChange={onChange}
          {...form.field(key)}
        />
      );
    }
    const gap = gaps.find(({ id, required }) => id === key && required);
    const field = (
      <TextField
        key={key}
        label={neverKey ? `${label} from` : label}
        hint={gap ? <Warning>{`${gap.title}. ${gap.advice}`}</Warning> : hint}
        {...(kind === 'arabic' ? IN_ARABIC : { inputMode: kind && KEYBOARDS[kind] })}
        {...wired(key)}
      />
    );
    if (!neverKey) return field;
    return (
      <Stack key={key} gap={14}>
        <SelectField label={label} {...wired(choiceName(key))} onInput={() => form.clear(key)}>
          {Object.entries(FREE_CHOICES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        {texts[choiceName(key)] === 'from' && field}
      </Stack>
    );
  }

  return (
    <Form state={form}>
      {SETTING_GROUPS.map(({ title, note, settings, more }) => (
        <Panel key={title} title={title} aside={note}>
          <Fields least={280}>{settings.map(fieldOf)}</Fields>
          {more && (
            <Text size="sm">
              <TextLink to={more.to}>{more.label}</TextLink>
            </Text>
          )}
        </Panel>
      ))}
      <SaveBar state={form} isDirty={changed.length > 0} />
    </Form>
  );
}
