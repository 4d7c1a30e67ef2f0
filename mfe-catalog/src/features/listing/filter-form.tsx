import { Bdi, color, fontSize, localPath, radius, t } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useContext, useEffect, useRef, type ReactNode } from 'react';
import { useLocation, useNavigate, useNavigation } from 'react-router';
import { chipStyles } from '../../shared/layout/chip';
import { Disclosure } from '../../shared/layout/disclosure';
import type { Controls, FilterOption } from './listing-controls';
import { FailureContext } from './listing-failure';

const Options = styled.fieldset(
  css({
    maxBlockSize: 270,
    margin: -4,
    padding: 4,
    overflowY: 'auto',
    scrollbarWidth: 'thin',
    fontSize: fontSize.sm,
    '& label': {
      display: 'flex',
      alignItems: 'center',
      gap: 10,
      minBlockSize: 35,
      cursor: 'pointer',
    },
    '& input': { flex: 'none', inlineSize: 18, blockSize: 18, margin: 0 },
    '& small': { marginInlineStart: 'auto', color: color.muted },
  }),
);

const PriceRange = styled.div(
  css({
    display: 'flex',
    gap: 8,
    '& input': {
      flex: 1,
      inlineSize: 0,
      paddingInline: 10,
      border: `1px solid ${color.edge}`,
      borderRadius: radius.sm,
      appearance: 'textfield',
      '&::-webkit-inner-spin-button': { display: 'none' },
      '&::placeholder': { color: color.muted },
    },
    '& button': chipStyles,
  }),
);

/** A plain GET form, so it works before scripts arrive. With them, a tick applies at once. */
export function FilterForm({ controls }: { controls: Controls }): ReactNode {
  const { path, carried, groups, price } = controls;
  const navigate = useNavigate();
  const pending = useNavigation().location;
  const prices = useRef<HTMLDivElement>(null);
  const { key } = useLocation();
  const hasFailed = useContext(FailureContext) !== undefined;
  const isCleared = controls.applied.length === 0 && !hasFailed;
  const firstKey = useRef(key);

  // "Clear all" takes a price that was only typed, too.
  useEffect(() => {
    if (!isCleared || key === firstKey.current) return;
    prices.current?.querySelectorAll('input').forEach((input) => (input.value = ''));
  }, [key, isCleared]);

  function apply(form: HTMLFormElement | null): void {
    const fields = [...new FormData(form ?? undefined)].filter(([, value]) => value) as string[][];
    void navigate(`${path}?${new URLSearchParams(fields)}`, {
      preventScrollReset: true,
      flushSync: true,
    });
  }

  // A tick shows while its list is still on the way.
  const isTicked = ({ name, value, chosen }: FilterOption): boolean =>
    pending?.pathname === path
      ? new URLSearchParams(pending.search).getAll(name).includes(value)
      : chosen;

  const priceField = (end: 'min' | 'max', label: string): ReactNode => (
    <input
      key={`${end}${price[end]}`}
      type="number"
      inputMode="decimal"
      name={`price_${end}`}
      min={0}
      step="any"
      aria-label={label}
      placeholder={price.bounds?.[end].toString()}
      defaultValue={price[end]}
    />
  );

  return (
    <form
      action={localPath(path)}
      onSubmit={(event) => {
        event.preventDefault();
        apply(event.currentTarget);
      }}
    >
      {carried.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {groups.map(({ title, options }) => (
        <Disclosure key={title} title={title} open>
          <Options aria-label={title}>
            {options.map((option) => (
              <label key={option.name + option.value}>
                <input
                  type="checkbox"
                  name={option.name}
                  value={option.value}
                  checked={isTicked(option)}
                  onChange={({ target }) => apply(target.form)}
                />
                <Bdi>{option.label}</Bdi> <small>{option.count}</small>
              </label>
            ))}
          </Options>
        </Disclosure>
      ))}
      <Disclosure title={t('Price (AED)')} open>
        <PriceRange ref={prices}>
          {priceField('min', t('Lowest price'))}
          {priceField('max', t('Highest price'))}
          <button>{t('Apply')}</button>
        </PriceRange>
      </Disclosure>
    </form>
  );
}
