import { Button, controlStyles, Prose, Row, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';

const Area = styled(Prose)({
  ...controlStyles,
  minBlockSize: 160,
  maxBlockSize: 480,
  maxInlineSize: 'none',
  overflowY: 'auto',
});
const Tool = styled(Button)({ paddingInline: 10, fontSize: '.8125rem' });

// `execCommand` is deprecated, and still the only way to edit that the browser's own undo follows.
const run = (command: string, value?: string) => document.execCommand(command, false, value);

const TOOLS: Record<string, () => void> = {
  Bold: () => run('bold'),
  Italic: () => run('italic'),
  List: () => run('insertUnorderedList'),
  Heading: () =>
    run('formatBlock', document.queryCommandValue('formatBlock') === 'h3' ? 'p' : 'h3'),
};

interface Props {
  label: string;
  /** Shown instead, where the whole would not fit beside the tools. */
  shortLabel?: string;
  dir?: 'auto' | 'rtl';
  lang?: string;
  /** HTML that the API has cleaned, or that was typed here. */
  value: string;
  onChange(html: string): void;
}

export function RichText({
  label,
  shortLabel,
  dir = 'auto',
  lang,
  value,
  onChange,
}: Props): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  // Rendered once. From then on the browser owns the content, or each key would lose the caret.
  const [first] = useState({ __html: value });
  const typed = useRef(value);
  useEffect(() => {
    if (area.current && value !== typed.current) area.current.innerHTML = typed.current = value;
  }, [value]);

  const adoptEarlyTyping = useEffectEvent(() => {
    const served = Object.assign(document.createElement('template'), { innerHTML: first.__html });
    const html = area.current?.innerHTML ?? '';
    if (html !== served.innerHTML) onChange((typed.current = html));
  });
  useEffect(() => adoptEarlyTyping(), []);

  return (
    <Stack gap={4}>
      <Row spread gap={0}>
        <Text size="sm" strong>
          {shortLabel ?? label}
        </Text>
        <Row gap={0} role="group" aria-label={shortLabel ? `Formatting of ${label}` : 'Formatting'}>
          {Object.entries(TOOLS).map(([name, apply]) => (
            <Tool
              key={name}
              variant="quiet"
              size="sm"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                area.current?.focus();
                apply();
              }}
            >
              {name}
            </Tool>
          ))}
        </Row>
      </Row>
      <Area
        ref={area}
        role="textbox"
        aria-multiline
        aria-label={label}
        dir={dir}
        lang={lang}
        tabIndex={0}
        contentEditable
        dangerouslySetInnerHTML={first}
        onFocus={() => run('defaultParagraphSeparator', 'p')}
        onInput={({ currentTarget }) => onChange((typed.current = currentTarget.innerHTML))}
        onDrop={(event) => event.preventDefault()}
        onPaste={(event) => {
          event.preventDefault();
          run('insertText', event.clipboardData.getData('text/plain'));
        }}
      />
    </Stack>
  );
}
