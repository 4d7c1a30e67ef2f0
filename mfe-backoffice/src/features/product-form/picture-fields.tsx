import { MAX_PICTURE_MEGABYTES } from '@afiya/contracts/backoffice/limits';
import { pictureSrcSet } from '@afiya/contracts/catalog/pictures';
import {
  chevronLeftIcon,
  chevronRightIcon,
  IconButton,
  Notice,
  Picture,
  Row,
  SelectField,
  TextField,
  trashIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { FileDrop } from '../../shared/forms/file-drop';
import { Panel } from '../../shared/layout/panel';
import type { PictureDraft } from './product-draft';
import type { Editing } from './use-product-draft';

const Grid = styled.ul({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(148px,1fr))',
  gap: 14,
  padding: 0,
  listStyle: 'none',
  '&:empty': { display: 'none' },
  '& li': { display: 'grid', gridTemplateColumns: 'minmax(0,1fr)', alignContent: 'start', gap: 6 },
  '& li :is(input,select)': { minBlockSize: 40, paddingBlock: 6, textOverflow: 'ellipsis' },
  '& select + svg': { insetBlockStart: 10 },
  '& button:disabled': { opacity: 0.3 },
});

export function PictureFields({ editing }: { editing: Editing }): ReactNode {
  const { draft, set, uploads } = editing;
  const { pictures, variants } = draft;
  const { waiting, failures } = uploads;

  const item = (picture: PictureDraft, at: number): ReactNode => {
    const name = `picture ${at + 1}`;
    const others = pictures.filter((each) => each !== picture);
    const change = (changes: Partial<PictureDraft>) =>
      set({
        pictures: pictures.map((each) => (each === picture ? { ...picture, ...changes } : each)),
      });
    const moveTo = (place: number) =>
      set({ pictures: [...others.slice(0, place), picture, ...others.slice(place)] });
    const repeats = pictures.slice(0, at).filter(({ url }) => url === picture.url).length;
    return (
      <li key={`${picture.url} ${repeats}`}>
        <Picture
          src={picture.url}
          srcSet={pictureSrcSet(picture.url)}
          sizes="200px"
          alt={`Picture ${at + 1}`}
        />
        <TextField
          label={null}
          aria-label={`What ${name} shows`}
          placeholder="What it shows"
          value={picture.alt}
          onChange={({ target }) => change({ alt: target.value })}
        />
        {variants.length > 1 && (
          <SelectField
            label={null}
            aria-label={`Variant of ${name}`}
            value={picture.of ?? ''}
            onChange={({ target }) => change({ of: Number(target.value) || null })}
          >
            <option value="">All variants</option>
            {variants.map(({ key, value }) => (
              <option key={key} value={key}>
                {value}
              </option>
            ))}
          </SelectField>
        )}
        <Row spread gap={0}>
          <IconButton
            label={`Move ${name} earlier`}
            icon={chevronLeftIcon}
            disabled={at === 0}
            onClick={() => moveTo(at - 1)}
          />
          <IconButton
            label={`Remove ${name}`}
            icon={trashIcon}
            onClick={() => set({ pictures: others })}
          />
          <IconButton
            label={`Move ${name} later`}
            icon={chevronRightIcon}
            disabled={at === others.length}
            onClick={() => moveTo(at + 1)}
          />
        </Row>
      </li>
    );
  };

  return (
    <Panel title="Pictures" aside="The first is the cover">
      <Grid>{pictures.map(item)}</Grid>
      {failures.map((failure) => (
        <Notice key={failure} tone="danger">
          {failure}
        </Notice>
      ))}
      <FileDrop
        label={waiting > 0 ? `Uploading, ${waiting} to go` : 'Add pictures'}
        hint={`JPEG, PNG, WebP, GIF or AVIF, up to ${MAX_PICTURE_MEGABYTES} MB each`}
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        multiple
        busy={waiting > 0}
        onChoose={uploads.add}
      />
    </Panel>
  );
}
