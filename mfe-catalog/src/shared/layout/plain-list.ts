export const plainList = { padding: 0, listStyle: 'none' } as const;
