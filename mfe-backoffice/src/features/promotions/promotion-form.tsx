import { MAX_PROMOTION_NAME } from '@afiya/contracts/backoffice/promotion-limits';
import {
  createPromotion,
  getPromotion,
  updatePromotion,
  type PromotionDetail,
} from '@afiya/contracts/backoffice/promotions';
import { ApiError, isRefusal, useHost } from '@afiya/platform';
import { RadioCard, RadioGroup, TextField } from '@afiya/shared-ui';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { Fields, Form } from '../../shared/forms/form';
import { useStoredDraft } from '../../shared/forms/form-drafts';
import { missing } from '../../shared/forms/number-parsing';
import { SaveBar } from '../../shared/forms/save-bar';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Columns, Panel, PanelColumn } from '../../shared/layout/panel';
import { FixedPricesPanel } from './fixed-prices-panel';
import { OutlookPanel } from './outlook-panel';
import {
  draftOf,
  hasUnlistedPrices,
  termsOf,
  TIME_FIELD,
  type PromotionDraft,
} from './promotion-draft';
import { periodOf, promotionPath } from './promotion-labels';
import { ScopePanel, type ScopeOptions } from './scope-panel';

const KINDS: [PromotionDraft['kind'], label: string, hint: string][] = [
  ['percent', 'Percentage', 'Off the regular price'],
  ['free unit', 'Buy 1 Get 1', 'Every second unit is free'],
  ['prices', 'Fixed prices', 'One for each variant'],
];

type Changes = Partial<PromotionDraft>;

interface Props {
  /** Null for a new one. */
  promotion: PromotionDetail | null;
  /** What a new one starts as. */
  template: PromotionDraft;
  options: ScopeOptions;
}

export function PromotionForm({ promotion, template, options }: Props): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const navigate = useNavigate();

  // What the changes were made against, which only a save or a reported conflict moves on.
  const [base, setBase] = useState(promotion);
  const [changes, setChanges] = useState<Changes>({});
  const latest = useRef(changes);
  const saved = base ? draftOf(base) : template;
  const draft = { ...saved, ...changes };
  const isDirty = JSON.stringify(draft) !== JSON.stringify(saved);
  const replace = (next: Changes) => setChanges((latest.current = next));
  const change = (more: Changes) => replace({ ...latest.current, ...more });
  useStoredDraft(
    'promotion',
    () => (isDirty ? { base, changes } : undefined),
    (work) => {
      setBase(work.base);
      replace(work.changes);
    },
  );

  async function send(wanted: PromotionDraft): Promise<{ data: PromotionDetail }> {
    const name = wanted.name.trim() || missing('name', 'Give the promotion a name');
    const body = { name, ...termsOf(wanted, base) };
    if (!base) {
      return api
        .call(createPromotion, { body }, { attempt: 'new promotion' })
        .catch(
          ifAlreadyCreated(
            createPromotion,
            ({ data }) =>
              `An earlier try went through, and scheduled ${data.name} as it was typed then. Nothing more is saved: edit it under Promotions, or schedule another.`,
          ),
        );
    }
    const params = { id: base.id };
    try {
      return await api.call(updatePromotion, { params, body: { ...body, version: base.version } });
    } catch (error) {
      if (!isRefusal(error, 'changed_meanwhile')) throw error;
      const { data: theirs } = await api.call(getPromotion, { params });
      setBase(theirs);
      throw new ApiError(409, {
        code: 'changed_meanwhile',
        message: `Somebody else has changed this promotion: ${theirs.summary}, ${periodOf(theirs)}. The form now has your changes on top of theirs. Check it, and save again.`,
      });
    }
  }

  const form = useForm(
    async () => {
      const sent = latest.current;
      const { data } = await send({ ...saved, ...sent });
      // Whatever was typed during the save is still to be saved.
      const since = Object.entries(latest.current).filter(
        ([key, value]) => value !== sent[key as keyof Changes],
      );
      setBase(data);
      replace(Object.fromEntries(since));
      if (!promotion) await navigate(promotionPath(data.id), { replace: true });
      await done(`${data.name} is ${data.state === 'running' ? 'running' : 'scheduled'}`);
    },
    { hasOwnDraft: true },
  );

  const text = (name: 'name' | 'percent_off' | 'starts_at' | 'ends_at') => ({
    ...form.field(name),
    value: draft[name],
    onChange: ({ target }: { target: { value: string } }) => change({ [name]: target.value }),
  });
  const isRunning = promotion?.state === 'running';

  return (
    <Form state={form}>
      <Columns>
        <PanelColumn>
          <Panel title="The offer">
            <TextField
              label="Name"
              dir="auto"
              hint="For you and your reports. Shoppers do not see it."
              placeholder="White Friday"
              maxLength={MAX_PROMOTION_NAME}
              {...text('name')}
            />
            <RadioGroup legend="What shoppers get">
              <Fields least={190}>
                {KINDS.map(([kind, label, hint]) => (
                  <RadioCard
                    key={kind}
                    name="kind"
                    value={kind}
                    label={label}
                    hint={hint}
                    checked={draft.kind === kind}
                    onChange={() => {
                      form.clear();
                      change({ kind });
                    }}
                  />
                ))}
              </Fields>
            </RadioGroup>
            {draft.kind === 'percent' && (
              <TextField
                label="Percent off"
                inputMode="decimal"
                placeholder="20"
                {...text('percent_off')}
              />
            )}
          </Panel>
          {draft.kind === 'prices' ? (
            <FixedPricesPanel
              prices={draft.prices}
              lockedCount={hasUnlistedPrices(base) ? base?.price_count : undefined}
              form={form}
              onChange={(next) => change({ prices: next(latest.current.prices ?? saved.prices) })}
            />
          ) : (
            <ScopePanel
              draft={draft}
              options={options}
              error={form.field('scope').error}
              onChange={(more) => {
                form.clear('scope');
                change(more);
              }}
            />
          )}
        </PanelColumn>
        <PanelColumn>
          <Panel title="When" aside="Dubai time">
            <TextField
              label="Starts"
              {...TIME_FIELD}
              disabled={isRunning}
              hint={isRunning && 'It has started, so this stays.'}
              onInput={() => form.clear('ends_at')}
              {...text('starts_at')}
            />
            <TextField
              label="Ends"
              {...TIME_FIELD}
              optional={base?.ends_at === null}
              hint="To include a whole day, end at midnight as the next one begins."
              {...text('ends_at')}
            />
          </Panel>
          <OutlookPanel draft={draft} saved={base} />
        </PanelColumn>
      </Columns>

      <SaveBar state={form} isDirty={isDirty} label={base ? 'Save' : 'Schedule it'} />
    </Form>
  );
}
