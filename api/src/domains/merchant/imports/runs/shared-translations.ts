import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { Db } from '../../../../core/database/database';
import { readSharedTexts, translateShared, type SharedText } from '../../../catalog';
import { SHOP_TEXTS, shopTexts, type TextOfShop } from '../../translations/shop-texts';
import { keyOf } from '../formats/arabic/product-lookup';
import type { SharedInput } from '../formats/import-format';
import type { Findings, Remark } from '../reading/findings';
import { BadRecord } from '../reading/problems';
import type { Run } from './import-run';

type Subject = SharedText | TextOfShop;

const RENAMED: Remark = [
  'Translations of a brand or category that you have renamed or merged',
  'Its Arabic stays as the shop has it',
];
const TEXTS = ['nameAr', 'descriptionAr'] as const;

/** What a file does to the Arabic of brands, categories, tags and the shop's own details. */
export interface SharedPlan {
  counts: { updated: number; unchanged: number };
  write(tx: Db): Promise<void>;
}

function finderOf(subjects: Subject[]): (input: SharedInput) => Subject {
  const [slugs, names] = [new Map<string, Subject>(), new Map<string, Subject>()];
  for (const each of subjects.filter((subject) => subject.kind !== 'shop')) {
    for (const slug of each.formerSlugs ?? []) slugs.set(`${each.kind} ${slug}`, each);
    for (const name of each.formerNames ?? []) names.set(`${each.kind} ${keyOf(name)}`, each);
  }

  for (const each of subjects) {
    slugs.set(`${each.kind} ${each.slug}`, each);
    names.set(`${each.kind} ${keyOf(each.name)}`, each);
  }

  return ({ kind, slug, name, mayBeNew }) => {
    for (const each of kind === 'collection' ? ['category', 'brand', 'tag'] : [kind]) {
      const found =
        slugs.get(`${each} ${slug}`) ??
        (each === 'tag'
          ? slugs.get(`tag ${tagSlug(name || (slug ?? ''))}`)
          : names.get(`${each} ${keyOf(name || (slug ?? ''))}`));
      if (found) return found;
    }
    if (kind === 'shop') throw new BadRecord('The handle of a shop\'s row is "name" or "address"');
    if (kind === 'collection')
      throw new BadRecord('No category, brand or tag has this handle or title');
    if (!mayBeNew) throw new BadRecord(`No ${kind} has this handle or title`);
    // A tag is stored by its slug alone. A brand or a category is missing only from a preview.
    const added = {
      kind,
      name,
      slug: kind === 'tag' ? tagSlug(name) : '',
      nameAr: '',
      description: '',
      descriptionAr: '',
    };
    (kind === 'tag' ? slugs : names).set(`${kind} ${added.slug || keyOf(name)}`, added);
    return added;
  };
}

export async function planShared(
  { core, settings }: Run,
  inputs: SharedInput[],
  findings: Findings,
): Promise<SharedPlan> {
  const find = finderOf([
    ...(await readSharedTexts(core.db)),
    ...shopTexts(await settings.read(core.db)),
  ]);
  const wanted = new Map<Subject, SharedInput>();
  for (const input of inputs) {
    findings.attempt(input.record, input.name || (input.slug ?? ''), () => {
      const subject = find(input);
      // Its Arabic is of a name that the merchant has since changed.
      if (
        subject.kind !== 'shop' &&
        subject.formerNames?.some((name) => keyOf(name) === keyOf(input.name))
      )
        return findings.remark(RENAMED, input.record);
      const earlier = wanted.get(subject) ?? input;
      if (TEXTS.some((key) => earlier[key] && input[key] && earlier[key] !== input[key]))
        throw new BadRecord(`Record ${earlier.record} translates this ${subject.kind} differently`);
      const most = subject.kind === 'shop' ? SHOP_TEXTS[subject.slug].most : Infinity;
      if ((input.nameAr?.length ?? 0) > most)
        throw new BadRecord(`Its Arabic is longer than ${most} characters`);
      wanted.set(subject, {
        ...earlier,
        nameAr: earlier.nameAr ?? input.nameAr,
        descriptionAr:
          subject.kind === 'tag' ? undefined : (earlier.descriptionAr ?? input.descriptionAr),
      });
    });
  }
  const changed = [...wanted].filter(([subject, input]) =>
    TEXTS.some((key) => input[key] && input[key] !== subject[key]),
  );

  return {
    counts: { updated: changed.length, unchanged: wanted.size - changed.length },
    async write(tx) {
      const ofCatalogue = [];
      for (const [{ kind, slug }, { nameAr, descriptionAr }] of changed) {
        if (kind === 'shop') await settings.write(tx, { [SHOP_TEXTS[slug].arabic]: nameAr });
        else ofCatalogue.push({ kind, slug, nameAr, descriptionAr });
      }
      await translateShared(tx, core, ofCatalogue);
    },
  };
}
