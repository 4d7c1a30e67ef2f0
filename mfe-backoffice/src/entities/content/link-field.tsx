import { TextField } from '@afiya/shared-ui';
import type { ComponentProps, ReactNode } from 'react';
import type { Places } from './places';

const SUGGESTIONS = 'places-in-the-shop';

/** Once on a screen, for all its link fields. */
export function LinkSuggestions({ places }: { places: Places }): ReactNode {
  return (
    <datalist id={SUGGESTIONS}>
      {places.links.map(({ label, to }) => (
        <option key={to} value={to} label={label} />
      ))}
    </datalist>
  );
}

export function LinkField(props: ComponentProps<typeof TextField>): ReactNode {
  return (
    <TextField
      list={SUGGESTIONS}
      dir="ltr"
      autoCapitalize="none"
      spellCheck={false}
      placeholder="/shop or https://…"
      {...props}
    />
  );
}
