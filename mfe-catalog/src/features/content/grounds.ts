import { color } from '@afiya/shared-ui';

/** The dark colours that a hero or a campaign's tile can stand on. */
export const DARK_GROUNDS: Record<string, string> = {
  primary: color.green,
  earth: '#6b3a22',
  slate: '#35434b',
  deep: color.greenDeep,
};
