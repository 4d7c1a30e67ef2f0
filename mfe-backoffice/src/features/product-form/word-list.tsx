import { closeIcon, color, fontSize, Icon, radius, Row, Stack, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useId, useState, type ReactNode } from 'react';

const Chip = styled.button({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 6,
  minBlockSize: 32,
  paddingInline: '12px 8px',
  border: 0,
  borderRadius: radius.pill,
  background: color.greenSoft,
  fontSize: fontSize.sm,
  overflowWrap: 'anywhere',
  '& svg': { flex: 'none' },
});

export function Suggestions({ id, of }: { id: string; of: string[] }): ReactNode {
  return (
    <datalist id={id}>
      {of.map((word) => (
        <option key={word} value={word} />
      ))}
    </datalist>
  );
}

interface Props {
  label: string;
  words: string[];
  suggestions?: string[];
  onChange(words: string[]): void;
}

/** Enter adds a word, and so does leaving the field: nothing typed is lost to the Save button. */
export function WordList({ label, words, suggestions = [], onChange }: Props): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  function add(text = typed): void {
    const word = text.trim();
    const isNew = !words.some((each) => each.toLowerCase() === word.toLowerCase());
    if (word && isNew) onChange([...words, word]);
    setTyped('');
  }
  return (
    <Stack gap={8}>
      <TextField
        label={label}
        list={id}
        placeholder="Type one, then Enter"
        enterKeyHint="enter"
        maxLength={255}
        value={typed}
        // A word typed before hydration is added now, since its field may already have lost the
        // focus.
        onChange={({ target }) =>
          (target === document.activeElement ? setTyped : add)(target.value)
        }
        onBlur={() => add()}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          add();
        }}
      />
      <Suggestions id={id} of={suggestions} />
      {words.length > 0 && (
        <Row gap={6}>
          {words.map((word) => (
            <Chip
              key={word}
              type="button"
              aria-label={`Remove ${word}`}
              onClick={() => onChange(words.filter((each) => each !== word))}
            >
              <bdi>{word}</bdi>
              <Icon path={closeIcon} size={14} />
            </Chip>
          ))}
        </Row>
      )}
    </Stack>
  );
}
