import {
  getMenus,
  MAX_FOOTER_COLUMNS,
  MAX_HEADER_ITEMS,
  saveMenus,
  type ManagedMenus,
  type SocialNetwork,
} from '@afiya/contracts/backoffice/menus';
import { useHost } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BilingualField } from '../../entities/content/bilingual-field';
import { LinkField } from '../../entities/content/link-field';
import { bind, partAt, type Part } from '../../entities/content/part';
import { ScheduleFields } from '../../entities/content/schedule-fields';
import { useEdits } from '../../entities/content/use-edits';
import { Fields, Form } from '../../shared/forms/form';
import { SaveBar } from '../../shared/forms/save-bar';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Panel } from '../../shared/layout/panel';
import { MenuPanel } from './menu-panel';

const NETWORK_NAMES: Record<SocialNetwork, string> = {
  instagram: 'Instagram',
  tiktok: 'TikTok',
  snapchat: 'Snapchat',
  facebook: 'Facebook',
  x: 'X',
  youtube: 'YouTube',
  linkedin: 'LinkedIn',
};

export function MenusForm({ menus: loaded }: { menus: ManagedMenus }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const edits = useEdits({
    loaded,
    reload: () => api.call(getMenus),
    nameOf: (key) => (key === 'social' ? 'the social links' : `the ${key}`),
  });
  const form = useForm(
    async () => {
      await edits.save((body) => api.call(saveMenus, { body }));
      await done('The menus are saved');
    },
    { hasOwnDraft: true },
  );
  const menus: Part<ManagedMenus> = { value: edits.draft, change: edits.change, field: form.field };
  const [announcement, social] = [partAt(menus, 'announcement'), partAt(menus, 'social')];
  const common = { menus, form, hidden: edits.saved.hidden };

  return (
    <Form state={form}>
      <Panel title="Announcement bar">
        <BilingualField
          part={announcement}
          name="text"
          label="Announcement"
          optional
          hint="Without one, the bar says how you deliver."
        />
        <LinkField label="The announcement leads to" optional {...bind(announcement, 'to')} />
        <ScheduleFields part={announcement} />
      </Panel>
      <MenuPanel title="Header" noun="item" name="header" max={MAX_HEADER_ITEMS} {...common} />
      <MenuPanel title="Footer" noun="column" name="footer" max={MAX_FOOTER_COLUMNS} {...common} />
      <Panel title="Social links">
        <Fields least={260}>
          {(Object.keys(NETWORK_NAMES) as SocialNetwork[]).map((network) => (
            <TextField
              key={network}
              label={NETWORK_NAMES[network]}
              type="url"
              placeholder="https://"
              {...bind(social, network)}
            />
          ))}
        </Fields>
      </Panel>
      <SaveBar state={form} isDirty={edits.isDirty} />
    </Form>
  );
}
