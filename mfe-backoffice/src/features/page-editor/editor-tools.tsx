import { Button, color } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ChainedCommands, Editor } from '@tiptap/core';
import { useState, type ReactNode } from 'react';
import { LinkDialog, PictureDialog } from './editor-dialogs';

const Bar = styled.div({ display: 'flex', flexWrap: 'wrap', gap: 2 });
const Tool = styled(Button)({
  paddingInline: 9,
  fontSize: '.8125rem',
  '&[aria-pressed=true]': { background: color.greenSoft },
});

type Format = [
  label: string,
  apply: (chain: ChainedCommands) => ChainedCommands,
  ...active: [name: string, attributes?: object],
];

const FORMATS: Format[] = [
  ['Heading', (chain) => chain.toggleHeading({ level: 2 }), 'heading', { level: 2 }],
  ['Subheading', (chain) => chain.toggleHeading({ level: 3 }), 'heading', { level: 3 }],
  ['Bold', (chain) => chain.toggleBold(), 'bold'],
  ['Italic', (chain) => chain.toggleItalic(), 'italic'],
  ['List', (chain) => chain.toggleBulletList(), 'bulletList'],
  ['Numbers', (chain) => chain.toggleOrderedList(), 'orderedList'],
];

/** The tools stand disabled until the editor has arrived, so that nothing shifts. */
export function EditorTools({ editor, label }: { editor?: Editor; label: string }): ReactNode {
  const [dialog, setDialog] = useState<'link' | 'picture'>();
  const tool = (name: string, onClick: () => void, isPressed?: boolean): ReactNode => (
    <Tool
      key={name}
      type="button"
      variant="quiet"
      size="sm"
      disabled={!editor}
      aria-pressed={isPressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      {name}
    </Tool>
  );
  const close = (): void => setDialog(undefined);

  return (
    <Bar role="group" aria-label={`Formatting of ${label}`}>
      {FORMATS.map(([name, apply, ...active]) =>
        tool(
          name,
          () => editor && apply(editor.chain().focus()).run(),
          editor?.isActive(...active) ?? false,
        ),
      )}
      {tool('Link', () => setDialog('link'))}
      {tool('Picture', () => setDialog('picture'))}
      {tool('Undo', () => editor?.chain().focus().undo().run())}
      {editor && dialog === 'link' && <LinkDialog editor={editor} onClose={close} />}
      {editor && dialog === 'picture' && <PictureDialog editor={editor} onClose={close} />}
    </Bar>
  );
}
