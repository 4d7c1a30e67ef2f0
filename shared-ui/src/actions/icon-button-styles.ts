import { color } from '../tokens/tokens';

/** Also for a link that should look like an `IconButton`. */
export const iconButtonStyles = {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  inlineSize: 44,
  blockSize: 44,
  padding: 0,
  border: 0,
  borderRadius: '50%',
  background: 'none',
  '&:hover': { backgroundImage: `linear-gradient(${color.wash} 0 0)` },
  '&:disabled': { opacity: 0.35, backgroundImage: 'none' },
} as const;
