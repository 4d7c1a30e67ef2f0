const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
] as const;

/** The best of the precompressed copies of a script that an `accept-encoding` header allows. */
export function bestEncoding(header = ''): (typeof ENCODINGS)[number] | undefined {
  const offers = header.split(',').map((offer) => offer.replaceAll(' ', '').split(';q='));
  return ENCODINGS.find(({ name }) =>
    offers.some(([offered, weight]) => offered === name && Number(weight ?? 1) > 0),
  );
}
