/** Options for `styled(Component)` that keep styling props away from the component. */
export function ownProps(...names: string[]): { shouldForwardProp: (prop: string) => boolean } {
  return { shouldForwardProp: (prop) => prop !== 'as' && !names.includes(prop) };
}
