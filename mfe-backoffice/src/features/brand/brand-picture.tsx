import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { Button, color, radius, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useRef, type ReactNode } from 'react';
import type { PictureUploads } from '../../entities/picture/use-picture-uploads';
import { FileDrop } from '../../shared/forms/file-drop';

const Root = styled(Stack)({ alignContent: 'start' });

const Shown = styled.div({
  display: 'grid',
  placeItems: 'center',
  blockSize: 112,
  border: `1px solid ${color.line}`,
  borderRadius: radius.md,
  '& img': { maxInlineSize: '85%', maxBlockSize: 88 },
});

interface Props {
  label: string;
  hint: string;
  url: string;
  error?: string;
  uploads: PictureUploads;
  onRemove(): void;
}

export function BrandPicture({ label, hint, url, error, uploads, onRemove }: Props): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const problem = uploads.failures[0] ?? error;

  function remove(): void {
    onRemove();
    root.current?.querySelector('input')?.focus();
  }

  return (
    <Root gap={8} ref={root}>
      <FileDrop
        label={label}
        hint={hint}
        accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
        busy={uploads.waiting > 0}
        onChoose={(files) => uploads.add(files.slice(0, 1))}
      />
      {problem && (
        <Text role="alert" size="sm" tone="danger">
          {problem}
        </Text>
      )}
      {url && (
        <>
          <Shown>
            <img src={pictureAt(url, 480)} alt={`Your ${label.toLowerCase()}`} />
          </Shown>
          <Button size="sm" variant="quiet" onClick={remove}>
            Remove the {label.toLowerCase()}
          </Button>
        </>
      )}
    </Root>
  );
}
