import type { VariantInput } from '../../../catalog';
import { BadRecord } from '../reading/problems';
import { MAX_VARIANTS, type RemotePicture } from './import-format';

export interface VariantList {
  variants: VariantInput[];
  pictures: RemotePicture[];
  /** Refuses one that repeats an earlier one. */
  add(record: number, variant: VariantInput, picture?: string): void;
}

export function createVariantList(): VariantList {
  const variants: VariantInput[] = [];
  const pictures: RemotePicture[] = [];
  const seen = new Map<string, number>();
  return {
    variants,
    pictures,
    add(record, variant, picture) {
      const key = (variant.value ?? variant.sourceId ?? variant.sku ?? '').toLowerCase();
      if (seen.has(key)) throw new BadRecord(`It repeats the variant of record ${seen.get(key)}`);
      if (variants.length === MAX_VARIANTS)
        throw new BadRecord(`A product can have ${MAX_VARIANTS} variants`);
      seen.set(key, record);
      if (picture) pictures.push({ url: picture, alt: '', variant: variants.length });
      variants.push(variant);
    },
  };
}
