// Free of zod, so that any page can import it.

/** Checkout needs a building, and an imported address may have none. It is stored with this. */
export const NO_BUILDING = '-';

/** The building as people read it, which is empty where there is none. */
export const buildingOf = (address?: { building: string } | null): string =>
  !address || address.building === NO_BUILDING ? '' : address.building;
