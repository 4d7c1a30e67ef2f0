import { MAX_MENU_CHILDREN, type MenuEntry, type Menus } from '@afiya/contracts/backoffice/menus';
import { Button, color, radius, Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { BilingualField } from '../../entities/content/bilingual-field';
import { FoldingRow, hasProblemAt } from '../../entities/content/folding-row';
import { LinkField } from '../../entities/content/link-field';
import { bind, itemsAt, set, type Part } from '../../entities/content/part';
import { pluralise } from '../../shared/formatting';
import type { FormState } from '../../shared/forms/use-form';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { ItemButtons } from '../../shared/lists/item-buttons';
import { Rows } from '../../shared/lists/list';
import { useRowKeys } from '../../shared/lists/use-row-keys';

type MenuLink = MenuEntry['children'][number];

const BLANK: MenuLink = { label: '', label_ar: '', to: '' };
const NOT_SHOWN = 'Left out of the shop while it leads to an empty list, a draft or no page.';

const Child = styled(Stack)({
  gridTemplateColumns: 'minmax(0,1fr)',
  padding: 12,
  borderRadius: radius.md,
  background: color.ground,
});
const Foot = styled(Inset)({ justifyItems: 'start', paddingBlockStart: 10 });

interface Props {
  title: string;
  /** What one of its entries is called. */
  noun: string;
  name: 'header' | 'footer';
  max: number;
  menus: Part<Pick<Menus, 'header' | 'footer'>>;
  form: FormState;
  /** The addresses whose links shoppers do not see. */
  hidden: string[];
}

function Children({
  entry,
  form,
  hidden,
}: { entry: Part<MenuEntry> } & Pick<Props, 'form' | 'hidden'>): ReactNode {
  const { children } = entry.value;
  const rows = useRowKeys(children);
  function replace(next: MenuLink[]): void {
    rows.follow(next);
    form.clear();
    set(entry, 'children', next);
  }
  return (
    <>
      {itemsAt<'children', MenuLink>(entry, 'children').map((link, at) => (
        <Child key={rows.keyAt(at)} gap={10} role="group" aria-label={`Link ${at + 1}`}>
          <BilingualField part={link} name="label" label="Link text" />
          <LinkField
            label="Link address"
            hint={hidden.includes(link.value.to) ? NOT_SHOWN : undefined}
            {...bind(link, 'to')}
          />
          <ItemButtons
            name={link.value.label || 'the new link'}
            items={children}
            at={at}
            onChange={replace}
          />
        </Child>
      ))}
      {children.length < MAX_MENU_CHILDREN && (
        <Row>
          <Button
            type="button"
            variant="secondary"
            size="sm"
            onClick={() => replace([...children, { ...BLANK }])}
          >
            Add a link under it
          </Button>
        </Row>
      )}
    </>
  );
}

export function MenuPanel({ title, noun, name, max, menus, form, hidden }: Props): ReactNode {
  const entries = menus.value[name];
  const rows = useRowKeys(entries);
  function replace(next: MenuEntry[]): void {
    rows.follow(next);
    // Refusals name an entry by its place.
    form.clear();
    set(menus, name, next);
  }

  return (
    <Panel title={title} aside={`${entries.length} of ${max}`} flush>
      <Rows>
        {itemsAt<typeof name, MenuEntry>(menus, name).map((entry, at) => {
          const { label, to, children } = entry.value;
          const shown = label || `New ${noun}`;
          const isLeftOut = hidden.includes(to) && children.length === 0;
          return (
            <FoldingRow
              key={rows.keyAt(at)}
              name={shown}
              note={
                <MutedText>
                  {children.length > 0 ? pluralise(children.length, 'link') : to}
                  {isLeftOut && ' · nothing there, so left out'}
                </MutedText>
              }
              needsAttention={!label || hasProblemAt(form, `${name}.${at}.`)}
              buttons={<ItemButtons name={shown} items={entries} at={at} onChange={replace} />}
            >
              {() => (
                <>
                  <BilingualField part={entry} name="label" label="Name" />
                  <LinkField
                    label="Leads to"
                    optional={children.length > 0}
                    hint={hidden.includes(to) ? NOT_SHOWN : undefined}
                    {...bind(entry, 'to')}
                  />
                  <Children entry={entry} form={form} hidden={hidden} />
                </>
              )}
            </FoldingRow>
          );
        })}
      </Rows>
      {entries.length < max && (
        <Foot>
          <Button
            type="button"
            variant="secondary"
            size="sm"
            onClick={() => replace([...entries, { ...BLANK, children: [] }])}
          >
            New {noun}
          </Button>
        </Foot>
      )}
    </Panel>
  );
}
