import { color, controlStyles, Notice, Prose, Spinner, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { Editor } from '@tiptap/core';
import { useEffect, useEffectEvent, useReducer, useRef, useState, type ReactNode } from 'react';
import { set, type Part } from '../../entities/content/part';
import { IN_ARABIC } from '../../shared/arabic';
import { Translated } from '../../shared/forms/translated';
import { EditorTools } from './editor-tools';

const Area = styled(Prose)({
  '& > div': {
    ...controlStyles,
    minBlockSize: 200,
    maxBlockSize: '60vh',
    overflowY: 'auto',
    whiteSpace: 'pre-wrap',
  },
  '& > div > :not(* + *)': { marginBlockStart: 0 },
  '& .ProseMirror-selectednode': { outline: `2px solid ${color.green}` },
});

interface Props {
  label: string;
  dir?: string;
  lang?: string;
  error?: string;
  value: string;
  onChange(html: string): void;
}

function RichEditor({
  label,
  dir = 'auto',
  lang = 'en',
  error,
  value,
  onChange,
}: Props): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const [hasFailed, setFailed] = useState(false);
  const [hasLostPictures, setLostPictures] = useState(false);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const shown = useRef(value);
  const onEdit = useEffectEvent((html: string) => onChange((shown.current = html)));

  useEffect(() => {
    if (import.meta.server) return;
    let made: Editor | undefined;
    let isGone = false;
    import('./create-editor').then(
      ({ createEditor }) => {
        if (isGone || !area.current) return;
        made = createEditor(
          area.current,
          shown.current,
          {
            role: 'textbox',
            'aria-multiline': 'true',
            'aria-label': label,
            dir,
            lang,
          },
          () => setLostPictures(true),
        );
        made
          .on('update', ({ editor: now }) => onEdit(now.isEmpty ? '' : now.getHTML()))
          .on('transaction', redraw);
        setEditor(made);
      },
      () => setFailed(true),
    );
    return () => {
      isGone = true;
      made?.destroy();
    };
  }, [label, dir, lang]);

  // Such as a restored version, or the text as the server cleaned it.
  useEffect(() => {
    if (editor && value !== shown.current)
      editor.commands.setContent((shown.current = value), { emitUpdate: false });
  }, [editor, value]);

  return (
    <Stack gap={4}>
      <Text size="sm" strong>
        {label}
      </Text>
      <EditorTools editor={editor} label={label} />
      {!editor && (
        <Area aria-busy={!hasFailed}>
          <div>
            {hasFailed ? (
              'The editor could not be loaded. Check your connection, and reload.'
            ) : (
              <Spinner />
            )}
          </div>
        </Area>
      )}
      <Area ref={area} />
      {hasLostPictures && (
        <Notice tone="warning">
          The pictures in what you pasted are left out. Save them to your device, and add each with
          the picture button.
        </Notice>
      )}
      {error && <Notice tone="danger">{error}</Notice>}
    </Stack>
  );
}

/** One editor for each of the shop's languages. */
export function BodyEditors<Value extends Record<'body_html' | 'body_html_ar', string>>({
  part,
}: {
  part: Part<Value>;
}): ReactNode {
  const propsOf = (name: 'body_html' | 'body_html_ar') => ({
    value: part.value[name],
    error: part.field(name).error,
    onChange: (html: string) => set(part, name, html),
  });
  return (
    <Translated
      arabic={<RichEditor label="Text in Arabic" {...IN_ARABIC} {...propsOf('body_html_ar')} />}
    >
      <RichEditor label="Text" {...propsOf('body_html')} />
    </Translated>
  );
}
