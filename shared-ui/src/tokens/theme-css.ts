const propertyOf = (token: string): string =>
  `--color-${token.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** Sets the custom properties that the colour tokens read. */
export function themeCss(theme: Record<'green' | 'greenDeep' | 'ground', string>): string {
  const values = {
    ...theme,
    // Not `color-mix()`, which Safari 15 lacks.
    scrim: `${theme.greenDeep}73`,
    veil: `${theme.ground}eb`,
    wash: `${theme.green}14`,
  };
  const properties = Object.entries(values).map(
    ([token, value]) => `${propertyOf(token)}:${value}`,
  );
  // In older browsers a backdrop inherits nothing.
  return `:root,::backdrop{${properties.join(';')}}`;
}
