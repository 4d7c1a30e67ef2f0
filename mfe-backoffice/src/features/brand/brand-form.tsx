import { BRAND_PICTURES, brandDefaults } from '@afiya/contracts/backoffice/brand';
import { updateSettings } from '@afiya/contracts/backoffice/settings';
import { shopLocales } from '@afiya/contracts/i18n/locale';
import { deriveTheme, FONT_PAIRINGS, type FontPairing } from '@afiya/contracts/shell/theme';
import { useHost } from '@afiya/platform';
import { Notice, RadioCard, RadioGroup, Stack, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { usePictureUploads } from '../../entities/picture/use-picture-uploads';
import { IN_ARABIC } from '../../shared/arabic';
import { Fields, Form } from '../../shared/forms/form';
import { SaveBar } from '../../shared/forms/save-bar';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Columns, Panel, TWO_COLUMNS } from '../../shared/layout/panel';
import { BrandPicture } from './brand-picture';
import { BrandSample } from './brand-sample';
import { ColourField, isColour, tidyColour } from './colour-field';
import { fontsOf, WithPairings } from './pairing-fonts';

const PICTURES = {
  logo_url: { label: 'Logo', hint: 'Wide, for a light ground. A see-through PNG is best' },
  favicon_url: { label: 'Favicon', hint: "Square, for the browser's tab" },
  share_image_url: { label: 'Sharing picture', hint: '1200 by 630, for links in chats and posts' },
};

const Specimen = styled.span<{ family: string; isLarge?: boolean }>(({ family, isLarge }) => ({
  fontFamily: family,
  fontSize: isLarge ? '1.2rem' : undefined,
}));

const Sticky = styled.div({ [TWO_COLUMNS]: { position: 'sticky', insetBlockStart: 16 } });

export function BrandForm({ stored }: { stored: Record<string, string> }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [typed, setTyped] = useState<Record<string, string>>({});
  // A picture may arrive while a save waits for it.
  const latest = useRef(typed);
  function set(key: string, value: string): void {
    latest.current = { ...latest.current, [key]: value };
    setTyped(latest.current);
  }
  const uploads = {
    logo_url: usePictureUploads((url) => set('logo_url', url)),
    favicon_url: usePictureUploads((url) => set('favicon_url', url)),
    share_image_url: usePictureUploads((url) => set('share_image_url', url)),
  };

  // Only these are sent, so a colleague's change to another setting stays.
  const changesIn = (entries: Record<string, string>) =>
    Object.entries(entries)
      .map(
        ([key, text]) =>
          [key, /^theme_(primary|accent)$/.test(key) ? tidyColour(text) : text] as const,
      )
      .filter(([key, text]) => text !== stored[key]);

  const form = useForm(async () => {
    await Promise.all(Object.values(uploads).map((each) => each.finish()));
    const sent = latest.current;
    const changes = changesIn(sent);
    if (changes.length > 0) await api.call(updateSettings, { body: Object.fromEntries(changes) });
    await done('The brand is saved');
    latest.current = Object.fromEntries(
      Object.entries(latest.current).filter(([key, text]) => sent[key] !== text),
    );
    setTyped(latest.current);
  });

  const text = (key: string) => typed[key] ?? stored[key] ?? '';
  const wired = (key: string) => ({
    value: text(key),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => set(key, target.value),
    ...form.field(key),
  });
  const colourOf = (key: 'theme_primary' | 'theme_accent') =>
    [tidyColour(text(key)), stored[key] ?? ''].find(isColour) ?? brandDefaults[key];
  const colour = (key: 'theme_primary' | 'theme_accent') => ({
    ...wired(key),
    shown: colourOf(key),
    onChange: (value: string) => {
      set(key, value);
      form.clear(key);
    },
  });
  const theme = deriveTheme({
    theme_primary: colourOf('theme_primary'),
    theme_accent: colourOf('theme_accent'),
  });
  const pairing =
    (Object.keys(FONT_PAIRINGS) as FontPairing[]).find((each) => each === text('theme_fonts')) ??
    'classic';
  // An Arabic text that is set stays in sight, even while the shop is in English only.
  const hasArabic =
    shopLocales(stored).includes('ar') || Boolean(stored.shop_name_ar || stored.shop_tagline_ar);

  return (
    <Form state={form}>
      <Columns>
        <Stack>
          <Panel title="Name">
            <Fields least={260}>
              <TextField label="Shop name" {...wired('shop_name')} />
              {hasArabic && (
                <TextField label="Shop name in Arabic" {...IN_ARABIC} {...wired('shop_name_ar')} />
              )}
            </Fields>
            <TextField
              label="Tagline"
              hint="One sentence, in the footer"
              {...wired('shop_tagline')}
            />
            {hasArabic && (
              <TextField label="Tagline in Arabic" {...IN_ARABIC} {...wired('shop_tagline_ar')} />
            )}
          </Panel>
          <Panel title="Pictures" aside="PNG, JPEG or WebP">
            <Fields least={180}>
              {BRAND_PICTURES.map((key) => (
                <BrandPicture
                  key={key}
                  {...PICTURES[key]}
                  url={text(key)}
                  error={form.problem?.fields[key]?.[0]}
                  uploads={uploads[key]}
                  onRemove={() => set(key, '')}
                />
              ))}
            </Fields>
          </Panel>
          <Panel title="Type">
            <WithPairings>
              <RadioGroup legend="Type pairing" hideLegend error={form.field('theme_fonts').error}>
                <Fields least={240}>
                  {(Object.keys(FONT_PAIRINGS) as FontPairing[]).map((key) => {
                    const { label, heading, body } = FONT_PAIRINGS[key];
                    return (
                      <RadioCard
                        key={key}
                        name="theme_fonts"
                        value={key}
                        label={
                          <Specimen family={fontsOf(key).heading} isLarge>
                            {label}
                          </Specimen>
                        }
                        hint={
                          <Specimen family={fontsOf(key).body}>
                            {heading} with {body}
                          </Specimen>
                        }
                        checked={key === pairing}
                        onChange={() => set('theme_fonts', key)}
                      />
                    );
                  })}
                </Fields>
              </RadioGroup>
            </WithPairings>
          </Panel>
          <Panel title="Colours" aside="Shades and text colours follow by themselves">
            <Fields least={240}>
              <ColourField
                label="Main colour"
                hint="Buttons, links and the footer"
                {...colour('theme_primary')}
              />
              <ColourField
                label="Accent colour"
                hint="Offers and highlights"
                {...colour('theme_accent')}
              />
            </Fields>
            {theme.green !== colourOf('theme_primary') && (
              <Notice>
                The main colour is too pale for text, so buttons and links use a deeper shade of it,{' '}
                {theme.green}.
              </Notice>
            )}
          </Panel>
        </Stack>
        <Sticky>
          <Panel title="Sample">
            <BrandSample
              name={text('shop_name')}
              tagline={text('shop_tagline')}
              logo={text('logo_url')}
              theme={theme}
              fonts={fontsOf(pairing)}
            />
          </Panel>
        </Sticky>
      </Columns>
      <SaveBar
        state={form}
        isDirty={
          changesIn(typed).length > 0 || Object.values(uploads).some(({ waiting }) => waiting > 0)
        }
      />
    </Form>
  );
}
