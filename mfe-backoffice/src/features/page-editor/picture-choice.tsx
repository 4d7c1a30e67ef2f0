import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { Button, Notice, radius, Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { createContext, use, type ReactNode } from 'react';
import { usePictureUploads, type PictureUploads } from '../../entities/picture/use-picture-uploads';
import { FileDrop } from '../../shared/forms/file-drop';

const Shown = styled.img({ maxInlineSize: '55%', maxBlockSize: 140, borderRadius: radius.md });

/** The uploads of a screen that are on their way, which a save waits for. */
export const PendingUploads = createContext(new Set<PictureUploads['finish']>());

interface Props {
  url: string;
  hint: string;
  error?: string;
  onChange(url: string): void;
}

export function PictureChoice({ url, hint, error, onChange }: Props): ReactNode {
  const pending = use(PendingUploads);
  const uploads = usePictureUploads(onChange);
  return (
    <Stack gap={8}>
      {url && (
        <Row spread>
          <Shown src={pictureAt(url, 480)} alt="The chosen picture" />
          <Button type="button" variant="quiet" size="sm" onClick={() => onChange('')}>
            Remove the picture
          </Button>
        </Row>
      )}
      {[...uploads.failures, ...(error && !url ? [error] : [])].map((failure) => (
        <Notice key={failure} tone="danger">
          {failure}
        </Notice>
      ))}
      <FileDrop
        label={url ? 'Choose another picture' : 'Choose a picture'}
        hint={hint}
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        busy={uploads.waiting > 0}
        onChoose={(files) => {
          uploads.add(files);
          pending.add(uploads.finish);
        }}
      />
    </Stack>
  );
}
