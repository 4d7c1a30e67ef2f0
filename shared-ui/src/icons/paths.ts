// Each icon is one path, so a bundle pays a few dozen bytes for those that it uses.
export const alertIcon = 'M12 3.5 21.5 20h-19zM12 10v4M12 17v.01';
export const arrowLeftIcon = 'M20 12H4m6-6-6 6 6 6';
export const arrowRightIcon = 'M4 12h16m-6-6 6 6-6 6';
export const bagIcon = 'M5 8h14l1 13H4zM8.5 11V6.5a3.5 3.5 0 0 1 7 0V11';
export const bellIcon = 'M4 17.5h16L18 14V9A6 6 0 0 0 6 9v5zM10 21h4';
export const boltIcon = 'M13 2.5 4.5 13.5H11l-.5 8 9-11.5H13z';
export const boxIcon = 'm12 2.5 8.5 4.5v10L12 21.5 3.5 17V7zM3.5 7l8.5 4.5L20.5 7M12 11.5v10';
export const cardIcon = 'M3 5.5h18v13H3zM3 10h18M6.5 15h3';
export const cashIcon =
  'M2.5 6.5h19v11h-19zM14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M6 12h.01M18 12h.01';
export const checkIcon = 'm5 12.5 4.5 4.5L19 7';
export const checkCircleIcon = 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M8 12.5l2.7 2.7L16 9.5';
export const chevronDownIcon = 'm6 9 6 6 6-6';
export const chevronLeftIcon = 'm15 6-6 6 6 6';
export const chevronRightIcon = 'm9 6 6 6-6 6';
export const clockIcon = 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3 2';
export const closeIcon = 'M6 6l12 12M18 6 6 18';
export const eyeIcon = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0';
export const eyeOffIcon =
  'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0M4 4l16 16';
export const filterIcon =
  'M3 7h10m4 0h4M3 17h4m4 0h10M17 7a2 2 0 1 1-4 0 2 2 0 0 1 4 0M11 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0';
export const heartIcon =
  'M12 20.5C6 16.5 3 13 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 4-3 7.5-9 11.5z';
export const infoIcon = 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 11v5M12 8v.01';
export const leafIcon = 'M6 17C3 9 9 4 20 4c0 11-5 16-14 13M3 21c3-5 6-8 11-11';
export const lockIcon = 'M5 10.5h14v10H5zM8 10.5V7a4 4 0 0 1 8 0v3.5';
export const mailIcon = 'M3 5.5h18v13H3zM3 7l9 6.5L21 7';
export const menuIcon = 'M3 7h18M3 12h18M3 17h12';
export const minusIcon = 'M5 12h14';
export const pinIcon =
  'M12 21.5C7 17 5 13 5 10a7 7 0 0 1 14 0c0 3-2 7-7 11.5M14.5 10a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0';
export const plusIcon = 'M5 12h14M12 5v14';
export const repeatIcon = 'M4 11a5 5 0 0 1 5-5h11l-3-3m3 3-3 3M20 13a5 5 0 0 1-5 5H4l3 3m-3-3 3-3';
export const searchIcon = 'M17.5 10.5a7 7 0 1 1-14 0 7 7 0 0 1 14 0M15.5 15.5l5 5';
export const sortIcon = 'M8 4v16m-4-4 4 4 4-4M16 20V4m-4 4 4-4 4 4';
export const starIcon =
  'm12 3 2.8 5.9 6.4.8-4.7 4.4 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4-4.7-4.4 6.4-.8z';
export const storeIcon =
  'M3 9l2-5h14l2 5a3 3 0 0 1-6 0 3 3 0 0 1-6 0 3 3 0 0 1-6 0M5 12v8h14v-8M10 20v-4h4v4';
export const tagIcon = 'M3 3h8.5l10 10-8.5 8.5-10-10zM7.5 7.5h.01';
export const trashIcon = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5';
export const truckIcon =
  'M5 17H2V6h12v11H9m5-8h4l4 4v4h-2m-6 0h2M9 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0M20 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0';
export const userIcon = 'M16 7.5a4 4 0 1 1-8 0 4 4 0 0 1 8 0M4.5 20.5c1-7.5 14-7.5 15 0';
