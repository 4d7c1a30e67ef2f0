import { Button, Notice, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { PictureUploads } from '../../entities/picture/use-picture-uploads';
import { FileDrop } from '../../shared/forms/file-drop';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Thumbnail } from '../../shared/thumbnail';

interface Props {
  url: string | null;
  uploads: PictureUploads;
  onRemove(): void;
}

export function CollectionPicture({ url, uploads, onRemove }: Props): ReactNode {
  return (
    <Panel title="Picture">
      {url ? (
        <Row spread>
          <Thumbnail url={url} />
          <Button type="button" variant="quiet" size="sm" onClick={onRemove}>
            Remove the picture
          </Button>
        </Row>
      ) : (
        <MutedText>Without one, the shop shows its first product’s.</MutedText>
      )}
      {uploads.failures.map((failure) => (
        <Notice key={failure} tone="danger">
          {failure}
        </Notice>
      ))}
      <FileDrop
        label={url ? 'Choose another picture' : 'Choose a picture'}
        hint="A square JPEG, PNG or WebP"
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        busy={uploads.waiting > 0}
        onChoose={uploads.add}
      />
    </Panel>
  );
}
